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

<style scoped src="./RewardChips.css" />
