<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { manoeuvreOf } from '@/content/depths/weapons'
import { manoeuvreKey } from '@/content/depths/wordKeys'
import { describeManoeuvre } from '@/services/depths/delver/describeItem'
import PairBadge from '../dice/PairBadge.vue'
import PanelCard from '../panel/PanelCard.vue'
import { useLines } from '@/components/play/lines'

const TIER_HUES = { 1: 'leaf', 2: 'sky', 3: 'berry' } as const

const { id } = defineProps<{ id: string; picture: string }>()

const { t } = useI18n()
const { text } = useLines()
const manoeuvre = computed(() => manoeuvreOf(id))
</script>

<template>
  <PanelCard
    :picture="picture"
    :title="t(`${manoeuvreKey(id)}.name`)"
    :hue="TIER_HUES[manoeuvre.tier]"
    :data-testid="`manoeuvre-${id}`"
  >
    <PairBadge :pair="manoeuvre.pair" />
    <p>{{ describeManoeuvre(id).map(text).join(' · ') }}</p>
    <small>{{ t(`${manoeuvreKey(id)}.text`) }}</small>
    <template #buttons><slot /></template>
  </PanelCard>
</template>

<style scoped>
.pair-badge {
  --die: 2.2em;
}
</style>
