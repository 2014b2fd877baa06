<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconCheck from '~icons/ph/check-fat-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { AMOUNT_PICTURES } from '@/components/play/amounts'

defineProps<{ earned: number; needed: number; days: number }>()

const { t } = useI18n()
</script>

<template>
  <div class="ap-bar">
    <ArtPicture :id="AMOUNT_PICTURES.ap" />
    <span class="well" aria-hidden="true">
      <span :style="{ width: `${Math.min(100, (100 * earned) / needed)}%` }" />
    </span>
    <p>
      <IconCheck v-if="earned >= needed" aria-hidden="true" />
      {{ t(earned >= needed ? 'spells.apEnough' : 'spells.ap', { earned, needed, days }) }}
    </p>
  </div>
</template>

<style scoped>
.ap-bar {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 2px var(--s2);
}
img {
  grid-row: span 2;
  width: 34px;
}
.well {
  height: 18px;
  padding: 2px;
  border-radius: var(--r-pill);
  background: var(--night);
}
.well span {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: var(--ap);
  box-shadow: inset 0 4px 0 #fff6;
}
p {
  display: flex;
  align-items: center;
  gap: var(--s1);
  color: var(--ink-soft);
  font: 500 var(--text-sm) / 1.2 var(--font-body);
}
svg {
  flex: none;
  color: var(--done);
}
</style>
