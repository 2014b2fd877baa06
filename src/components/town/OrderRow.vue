<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useFormats } from '@/components/ui/format'
import type { Order } from '@/services/town/treats'
import TownRow from './TownRow.vue'

defineProps<{ order: Order }>()

const MARKS: Record<Order['status'], string> = {
  waiting: 'hourglass-not-done',
  'handed-over': 'party-popper',
  refunded: 'coin',
}

const { t } = useI18n()
const formats = useFormats()
</script>

<template>
  <TownRow
    :picture="order.treat.picture"
    :title="order.treat.title"
    :mark="MARKS[order.status]"
    :text="t(`stall.orders.${order.status}`, { gp: order.treat.price })"
    :note="order.note"
  >
    <small>{{ formats.nearDay(order.purchase.day) }}</small>
  </TownRow>
</template>

<style scoped>
small {
  color: var(--ink-soft);
  font-size: var(--text-sm);
}
</style>
