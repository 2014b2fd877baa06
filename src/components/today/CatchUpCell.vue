<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconPicked from '~icons/ph/check-square-fill'
import { useSteps } from '@/components/gm/parts/lastStep'
import { useFormats } from '@/components/ui/format'
import { type GridCell, isUnsettled, isWaiting, markedClaimId } from '@/services/gm/catchUpWeek'
import { useFamilyStore } from '@/stores/family'
import { MARKS } from './marks'
import { useSettling } from './settling'

const { cell, picked } = defineProps<{ cell: GridCell; picked: boolean }>()
const emit = defineEmits<{ pick: [] }>()

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()
const settling = useSettling(useSteps())

const what = computed(() => t('catchUp.cell', { title: cell.quest.title, day: formats.day(cell.day) }))
const claimId = computed(() => markedClaimId(family.state, cell, family.today))
const shown = computed(() => (isWaiting(family.state, cell, family.today) ? 'waiting' : cell.result))
const word = computed(() => t(`catchUp.results.${shown.value}`))
const mark = computed(() => MARKS[shown.value])

/** A cell that is still unsettled can be picked, and one that the Game Master settled can be undone. */
const control = computed(() => {
  const name = { what: what.value, word: word.value }
  const label = t('catchUp.cellIs', name)
  if (isUnsettled(cell))
    return { type: 'button', 'aria-label': label, 'aria-pressed': picked, onClick: () => emit('pick') }
  if (!claimId.value && cell.result !== 'excused') return { role: 'img', 'aria-label': label }
  const onClick = (): unknown => settling.undo(cell, claimId.value, what.value)
  return { type: 'button', 'aria-label': t('catchUp.undoCell', name), onClick }
})
</script>

<template>
  <component :is="control.type ?? 'span'" class="cell" :class="cell.result" v-bind="control">
    <span class="face" :style="{ color: `var(--${picked ? 'surface' : mark.tone})` }">
      <component :is="picked ? IconPicked : mark.icon" aria-hidden="true" />{{ word }}
    </span>
  </component>
</template>

<style scoped>
.cell {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  height: 50px;
  padding: 1px;
  border-radius: var(--r-sm);
  outline-offset: -2px;
}
.face {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 1px;
  height: 100%;
  border-radius: 10px;
  font-size: 0.625rem;
  letter-spacing: -0.02em;
  white-space: nowrap;
}
.face svg {
  font-size: var(--text-sm);
}
button .face {
  background: var(--bg);
}
.missed .face {
  background: var(--bad-tint);
}
button[aria-pressed='true'] .face {
  background: var(--accent);
}
@media (min-width: 600px) {
  .face {
    font-size: var(--text-xs);
  }
}
</style>
