<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useI18n } from 'vue-i18n'
import MeadowScene from '@/components/art/MeadowScene.vue'
import WelcomeChoices from '@/components/setup/WelcomeChoices.vue'

/** Before Ionic has started. */
defineProps<{ isEarly?: boolean }>()

const { t } = useI18n()

// The heroes' faces weigh more than the rest of this page, so they come once the buttons are there.
const WelcomeCast = defineAsyncComponent(() => import('@/components/setup/WelcomeCast.vue'))
</script>

<template>
  <MeadowScene class="scene" />
  <main class="welcome">
    <header class="night">
      <h1>{{ t('app.name') }}</h1>
      <p>{{ t('welcome.tagline') }}</p>
    </header>
    <WelcomeCast v-if="!isEarly" class="cast" />
    <WelcomeChoices class="menu" />
  </main>
</template>

<style scoped>
.scene,
.welcome {
  position: absolute;
  inset: 0;
}
.welcome {
  display: grid;
  grid-template: 'name' auto 'cast' minmax(120px, 1fr) 'menu' auto / minmax(0, 1fr);
  justify-items: center;
  gap: var(--s3);
  padding: calc(var(--safe-top) + max(var(--s3), 9dvh - 48px)) var(--s3)
    calc(var(--safe-bottom) + max(var(--s4), 8dvh - 48px));
  overflow: hidden auto;
}
header {
  grid-area: name;
  padding: var(--s2) var(--s5) var(--s3);
  border-radius: var(--r-xl);
  text-align: center;
}
h1 {
  color: var(--sun);
  font: 700 clamp(2.5rem, min(12vw, 7dvh), 5rem) / 1.1 var(--font-display);
  text-shadow: 0 0.06em 0 var(--sun-deep);
}
p {
  font-size: clamp(var(--text-md), 2.4dvh, var(--text-xl));
  font-weight: 500;
}
.cast {
  grid-area: cast;
  width: 100%;
}
.menu {
  grid-area: menu;
  width: min(100%, 480px);
}
@media (min-aspect-ratio: 5 / 4) and (min-width: 640px) {
  .welcome {
    grid-template: 'cast name' 1fr 'cast menu' 1.7fr / minmax(0, 1fr) minmax(340px, 34%);
    gap: var(--s4) var(--s5);
    padding: var(--s3) var(--s5);
  }
  header {
    align-self: end;
    width: min(100%, 480px);
  }
  .cast {
    margin-bottom: 14dvh;
  }
  .menu {
    align-self: start;
  }
}
</style>
