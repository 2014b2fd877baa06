<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { AMOUNT_PICTURES } from '@/components/play/amounts'
import type { WordedSpell } from './spells'

defineProps<{ spell: WordedSpell }>()

const { t } = useI18n()
</script>

<template>
  <div class="spell-price">
    <span class="chip"><ArtPicture :id="AMOUNT_PICTURES.mp" />{{ spell.cost }}</span>
    <span class="chip">
      <ArtPicture :id="spell.frequency === 'fight' ? 'crossed-swords' : 'spiral-calendar'" />
      {{ t(`spells.often.${spell.frequency}`) }}
    </span>
  </div>
</template>

<style scoped>
.spell-price {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.chip {
  display: inline-flex;
  align-items: center;
  gap: 0.25em;
  padding: 0.2em 0.6em 0.2em 0.35em;
  border-radius: var(--r-pill);
  background: var(--paper-2);
}
img {
  width: 1.35em;
}
</style>
