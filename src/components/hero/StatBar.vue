<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { AMOUNT_PICTURES } from '@/components/play/amounts'

/** `total` is for XP, whose bar shows only the present level's part of it. */
defineProps<{ kind: 'xp' | 'hp' | 'mp'; value: number; max: number; total?: number }>()

const { t } = useI18n()
</script>

<template>
  <div class="stat-bar" :data-testid="kind" :data-value="total ?? value">
    <ArtPicture :id="AMOUNT_PICTURES[kind]" />
    <span class="name">{{ t(kind === 'xp' ? 'currencies.xp' : `stats.${kind}`) }}</span>
    <span class="well" aria-hidden="true">
      <span :style="{ width: `${(100 * value) / max}%`, background: `var(--${kind})` }" />
    </span>
    <span class="number">{{ t('stats.of', { value, max }) }}</span>
  </div>
</template>

<style scoped>
.stat-bar {
  display: flex;
  align-items: center;
  gap: 0.4em;
}
img {
  width: 1.5em;
}
.name {
  min-width: 1.5em;
}
.well {
  flex: 1;
  min-width: 2em;
  height: 1.1em;
  padding: 2px;
  border-radius: var(--r-pill);
  background: #120830;
  box-shadow: var(--shadow-well);
}
.well span {
  display: block;
  height: 100%;
  border-radius: inherit;
  box-shadow:
    inset 0 4px 0 #fff6,
    inset 0 -3px 0 #0002;
  transition: width 600ms ease-out;
}
.number {
  min-width: 4.1em;
  text-align: end;
}
</style>
