<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import MeadowScene from '@/components/art/MeadowScene.vue'

const props = defineProps<{ title: string; text: string; step: number; steps: number }>()

const { t } = useI18n()
const body = useTemplateRef('body')
const heading = useTemplateRef('heading')

watch(
  () => props.step,
  () => {
    heading.value?.focus()
    body.value?.scrollTo({ top: 0 })
  },
  { flush: 'post' },
)
</script>

<template>
  <main class="setup calm">
    <MeadowScene class="scene" />
    <div class="card">
      <div ref="body" class="body stack">
        <header>
          <p class="progress soft">
            <span v-for="each in steps" :key="each" class="bar" :class="{ reached: each <= step }" />
            {{ t('setup.step', { step, steps }) }}
          </p>
          <h1 ref="heading" class="title" tabindex="-1">{{ title }}</h1>
          <p class="soft">{{ text }}</p>
        </header>
        <slot />
      </div>
      <div class="footer"><slot name="footer" /></div>
    </div>
  </main>
</template>

<style scoped>
.setup {
  position: absolute;
  inset: 0;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: calc(var(--safe-top) + var(--s2)) var(--s2) calc(var(--safe-bottom) + var(--s2));
}
.scene {
  position: absolute;
  inset: 0;
}
[data-theme='dark'] .scene {
  filter: brightness(0.45);
}
.card {
  position: relative;
  display: flex;
  flex-direction: column;
  width: min(100%, 660px);
  max-height: min(100%, 980px);
  overflow: hidden;
  border-radius: var(--r-lg);
  background: var(--surface);
  box-shadow: 0 12px 32px #150a3355;
}
.body {
  position: relative;
  padding: clamp(var(--s3), 4vw, var(--s5));
  overflow-y: auto;
  grid-auto-rows: max-content;
}
header {
  display: grid;
  gap: var(--s1);
}
h1:focus-visible {
  outline: none;
}
.progress {
  display: flex;
  align-items: center;
  gap: 6px;
}
.bar {
  flex: 1;
  height: 8px;
  border-radius: var(--r-pill);
  background: var(--line);
}
.reached {
  background: var(--accent);
}
.footer {
  display: flex;
  gap: var(--s2);
  padding: var(--s3) clamp(var(--s3), 4vw, var(--s5));
  border-top: 1px solid var(--line);
}
</style>
