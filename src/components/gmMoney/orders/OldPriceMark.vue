<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconWarning from '~icons/ph/warning-fill'
import StateMark from '@/components/gm/parts/StateMark.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { latestTreat, type Order } from '@/services/town/treats'
import { useFamilyStore } from '@/stores/family'

const { order } = defineProps<{ order: Order }>()

const { t } = useI18n()
const family = useFamilyStore()
const words = useGmWords()

const text = computed(() => {
  const { price, archived } = latestTreat(family.state, order.treat.treatId) ?? order.treat
  const why = price !== order.treat.price ? 'price' : archived ? 'archived' : 'changed'
  return t(`gmOrders.outOfDate.${why}`, { gold: words.gold(price) })
})
</script>

<template>
  <StateMark v-if="order.isOutOfDate" :icon="IconWarning" tone="warn">{{ text }}</StateMark>
</template>
