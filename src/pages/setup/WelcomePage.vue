<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import MeadowScene from '@/components/art/MeadowScene.vue'
import WelcomeCast from '@/components/setup/WelcomeCast.vue'
import { useNavigation } from '@/components/ui/navigation'
import PlayButton from '@/components/ui/PlayButton.vue'
import { useSetupStore } from '@/stores/setup'

const { t } = useI18n()
const navigation = useNavigation()
const setup = useSetupStore()
const isBusy = ref(false)

async function tryDemo(): Promise<void> {
  if (isBusy.value) return
  isBusy.value = true
  if (await setup.startDemo().finally(() => (isBusy.value = false))) navigation.swap('/heroes')
}
</script>

<template>
  <main class="welcome">
    <MeadowScene class="scene" />
    <header class="night">
      <h1>{{ t('app.name') }}</h1>
      <p>{{ t('welcome.tagline') }}</p>
    </header>
    <WelcomeCast class="cast" />
    <div class="choices night">
      <PlayButton tone="action" picture="crossed-swords" @click="navigation.open('/setup')">
        {{ t('welcome.start') }}
      </PlayButton>
      <PlayButton picture="sparkles" @click="tryDemo">{{ t('welcome.demo') }}</PlayButton>
      <p class="promise" role="status">{{ t(isBusy ? 'welcome.making' : 'welcome.promise') }}</p>
    </div>
  </main>
</template>

<style scoped>
.welcome {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: auto minmax(120px, 1fr) auto / minmax(0, 1fr);
  justify-items: center;
  gap: var(--s3);
  padding: var(--s4);
}
.scene {
  position: fixed;
  inset: 0;
}
header,
.choices {
  position: relative;
  display: grid;
  gap: var(--s3);
  padding: var(--s4);
  border-radius: var(--r-xl);
}
.cast {
  width: 100%;
}
</style>
