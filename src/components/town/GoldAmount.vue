<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { AMOUNT_PICTURES } from '@/components/play/amounts'

defineProps<{ gp: number }>()

const { t } = useI18n()
</script>

<template>
  <span class="gold-amount">
    <ArtPicture :id="AMOUNT_PICTURES.gp" />
    <span aria-hidden="true">{{ gp }}</span>
    <span class="visually-hidden">{{ t('amounts.gp', { n: gp }) }}</span>
  </span>
</template>

<style scoped>
.gold-amount {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 0.2em;
}
img {
  width: 1.25em;
  filter: drop-shadow(0 1px 0.5px var(--sun-deep));
}
</style>
