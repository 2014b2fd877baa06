<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { itemOf } from '@/content/depths/items'
import { itemKey } from '@/content/depths/wordKeys'
import { upgradeBy } from '@/services/depths/delver/advice'
import { describeItem } from '@/services/depths/delver/describeItem'
import { useDelve } from '../session'
import { useLines } from '@/components/play/lines'
import { KIND_HUES } from './kinds'
import PanelCard from './PanelCard.vue'

const { item } = defineProps<{ item: string; count?: number }>()
defineSlots<{ default?: () => unknown; buttons?: () => unknown }>()

const { t } = useI18n()
const { text } = useLines()
const { game } = useDelve()
const nameOf = (id: string): string => t(`${itemKey(id)}.name`)

const facts = computed(() => describeItem(item).map(text).join(' · '))
const flag = computed(() => {
  const upgrade = game.value && upgradeBy(game.value.run.delver, item)
  if (!upgrade) return undefined
  const { insteadOf } = upgrade
  return insteadOf ? t('depthsSheet.betterThan', { item: nameOf(insteadOf) }) : t('depthsSheet.worthWearing')
})
</script>

<template>
  <PanelCard
    :picture="itemOf(item).picture"
    :title="nameOf(item)"
    :hue="KIND_HUES[itemOf(item).kind]"
    :count="count && count > 1 ? `× ${count}` : undefined"
    :flag="flag"
    :data-testid="`item-${item}`"
  >
    <p>{{ facts }}</p>
    <slot />
    <template #buttons><slot name="buttons" /></template>
  </PanelCard>
</template>
