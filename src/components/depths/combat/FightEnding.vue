<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { useI18n } from 'vue-i18n'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Run } from '@/model/depths/run'
import { describeEffects } from '@/services/depths/effects/describe'
import { useFeedbackStore } from '@/stores/feedback'
import MoveResult from '../explore/MoveResult.vue'
import type { Result } from '../explore/results'
import { useLines } from '@/components/play/lines'
import RenownBar from './RenownBar.vue'
import type { Report } from './show/reports'
import RoundRecap from './show/RoundRecap.vue'
import type { Ending } from './show/shows'
import DelverFigure from '../art/DelverFigure.vue'

const { ending, reports } = defineProps<{ ending: Ending; run: Run; reports: Report[] }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const { text } = useLines()
const feedback = useFeedbackStore()

const isWon = ending.type === 'won'
const kind = ending.type === 'won' && ending.isBoss ? 'boss' : ending.type
const story = ending.type === 'fainted' ? ending.lines.map(text).join(' ') : ''
const spoils = computed((): Result | null => {
  if (ending.type !== 'won') return null
  const { checks = [], lines = [], gains = [] } = ending.result ?? {}
  return { checks, lines, gains: [{ do: 'renown', amount: ending.renown }, ...gains] }
})
const lastBlow = computed(() =>
  reports
    .filter(({ title }) => title)
    .slice(-1)
    .map((report) => ({ ...report, notes: [], rules: [] })),
)

onMounted(() => (isWon ? feedback.celebrate('win') : feedback.play('faint')))
</script>

<template>
  <PlayDialog
    :title="t(`depthsCombat.ending.${kind}`)"
    :text="story"
    :spoken="
      describeEffects(spoils?.gains ?? [])
        .map(text)
        .join(', ')
    "
    :hue="isWon ? 'sun' : 'sky'"
    data-testid="fight-ending"
    :data-ending="ending.type"
    @dismiss="emit('close')"
  >
    <template #art><DelverFigure :weapon="run.delver.weapon" :pose="isWon ? 'cheer' : 'fainted'" /></template>
    <RoundRecap v-if="lastBlow.length" class="wide" :reports="lastBlow" />
    <template v-if="spoils">
      <MoveResult class="wide" :result="spoils" />
      <RenownBar class="wide" :delver="run.delver" :gained="ending.type === 'won' ? ending.renown : 0" />
    </template>
    <template #buttons>
      <PlayButton tone="action" data-testid="fight-done" @click="emit('close')">
        {{ t(isWon ? 'depthsCombat.ending.onwards' : 'depthsCombat.ending.rest') }}
      </PlayButton>
    </template>
  </PlayDialog>
</template>

<style scoped>
.wide {
  justify-self: stretch;
}
</style>
