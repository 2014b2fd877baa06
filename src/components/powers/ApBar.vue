<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconCheck from '~icons/ph/check-fat-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { AMOUNT_PICTURES } from '@/components/play/amounts'
import ProgressWell from '@/components/play/ProgressWell.vue'

defineProps<{ earned: number; needed: number; days: number }>()

const { t } = useI18n()
</script>

<template>
  <div class="ap-bar">
    <ArtPicture :id="AMOUNT_PICTURES.ap" />
    <ProgressWell :value="earned" :max="needed" />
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
  --fill: var(--ap);
}
img {
  grid-row: span 2;
  width: 34px;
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
