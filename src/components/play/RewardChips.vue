<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { Reward } from '@/model/fields'
import { CURRENCIES, type Currency } from '@/model/terms'
import { AMOUNT_PICTURES } from './amounts'

const { only = CURRENCIES } = defineProps<{ reward: Reward; only?: readonly Currency[] }>()

const { t } = useI18n()
</script>

<template>
  <span class="reward-chips">
    <template v-for="currency in only" :key="currency">
      <span v-if="reward[currency] > 0" class="chip">
        <ArtPicture :id="AMOUNT_PICTURES[currency]" />
        <span aria-hidden="true">{{ reward[currency] }}</span>
        <span class="visually-hidden">{{ t(`amounts.${currency}`, { n: reward[currency] }) }}</span>
      </span>
    </template>
  </span>
</template>

<style scoped>
.reward-chips {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 0.3em;
}
.chip {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 0.2em;
  padding: 0.25em 0.55em 0.25em 0.3em;
  border-radius: var(--r-pill);
  background: var(--chip, var(--paper-2));
}
img {
  width: 1.3em;
}
</style>
