<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Reward } from '@/model/fields'
import { CURRENCIES, type Currency } from '@/model/terms'
import PictureTag from './PictureTag.vue'

const PICTURES: Record<Currency, string> = { xp: 'xp', gp: 'coin', ap: 'gem-stone' }

/** A reward or a balance. A balance below zero shows as a debt. */
const { reward } = defineProps<{ reward: Reward }>()
const { t, n } = useI18n()

function wordsFor(currency: Currency): string {
  const amount = t(`amounts.${currency}`, { n: n(Math.abs(reward[currency])) })
  return reward[currency] < 0 ? t('gmParts.owes', { amount }) : amount
}
</script>

<template>
  <p class="reward-tags">
    <PictureTag
      v-for="currency in CURRENCIES"
      :key="currency"
      :picture="PICTURES[currency]"
      :bad="reward[currency] < 0"
      :data-currency="currency"
      :data-value="reward[currency]"
    >
      {{ wordsFor(currency) }}
    </PictureTag>
    <slot />
  </p>
</template>

<style scoped>
.reward-tags {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
</style>
