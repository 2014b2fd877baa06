<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconDone from '~icons/ph/check-circle-fill'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useSteps } from './lastStep'

/** Says what was just done. It has no timer: Undo stays until the next step, or until the page is left. */
const { t } = useI18n()
const { last } = useSteps()

async function undo(): Promise<void> {
  const step = last.value
  if (!step?.undo) return
  last.value = { text: step.text }
  last.value = (await step.undo()).ok ? { text: t('gmParts.undone') } : step
}
</script>

<template>
  <div :class="{ bar: last }" data-testid="undo-bar" data-one-tap>
    <div class="line">
      <IconDone v-if="last" class="sign" aria-hidden="true" />
      <p role="status" class="typed">{{ last?.text }}</p>
      <CalmButton v-if="last?.undo" tone="quiet" @click="undo">{{ t('app.undo') }}</CalmButton>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.bar {
  margin-block: var(--s1) var(--s2);
  border: 1px solid var(--line);
  border-radius: var(--r-md);
  background: var(--surface);
  box-shadow: var(--shadow-sheet);
}
.bar .line {
  display: flex;
  align-items: center;
  gap: var(--s2);
  min-height: var(--target);
  padding-inline: var(--s3) var(--s1);
}
.sign {
  color: var(--good);
}
.bar p {
  display: -webkit-box;
  flex: 1;
  margin-block: var(--s1);
  overflow: hidden;
  font-size: var(--text-sm);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
</style>
