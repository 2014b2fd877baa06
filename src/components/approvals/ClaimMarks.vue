<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconAgain from '~icons/ph/arrow-clockwise-bold'
import IconLate from '~icons/ph/clock-countdown-bold'
import IconTeam from '~icons/ph/users-bold'
import IconFlag from '~icons/ph/warning-fill'
import StateMark, { type Mark } from '@/components/gm/parts/StateMark.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { useFormats } from '@/components/ui/format'
import type { ClaimView } from '@/services/gm/approvals'
import { rivalsOf } from '@/services/quests/claimFacts'
import { useFamilyStore } from '@/stores/family'

/** What is out of the ordinary about a claim. Beside its rivals, it needn't name them. */
const { view, besideRivals } = defineProps<{ view: ClaimView; besideRivals?: boolean }>()

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()
const words = useGmWords()

function lateness({ claim, quest }: ClaimView): string {
  return claim.occurrence.day === claim.day && quest.dueTime
    ? formats.timeOfDay(quest.dueTime)
    : formats.day(claim.occurrence.day)
}

function teamwork({ claim, quest, payees }: ClaimView): string[] {
  if (quest.sharing !== 'team') return []
  return payees.map((heroId) => {
    const ticked = quest.chores.filter(({ id }) => claim.ticked[heroId]?.includes(id))
    const steps = ticked.map(({ title }) => title).join(', ')
    return t(steps ? 'approvals.ticked' : 'approvals.tickedNone', { name: words.hero(heroId), steps })
  })
}

const marks = computed(() => {
  const rivals = words.heroes([...new Set(rivalsOf(family.state, view.claim).map(({ heroId }) => heroId))])
  const all: (Mark & { text: string })[] = view.flags
    .filter((flag) => !(besideRivals && flag === 'contested'))
    .map((flag) => ({ icon: IconFlag, tone: 'warn', text: t(`approvals.flags.${flag}`, { rivals }) }))
  const note = (icon: Mark['icon'], text: string): void => void all.push({ icon, tone: 'text-soft', text })
  if (view.late) note(IconLate, t('approvals.late', { due: lateness(view) }))
  if (view.claim.afterSendBack) note(IconAgain, t('approvals.again'))
  for (const text of teamwork(view)) note(IconTeam, text)
  return all
})
</script>

<template>
  <p v-if="marks.length" class="claim-marks">
    <StateMark v-for="{ text, ...mark } in marks" :key="text" v-bind="mark">{{ text }}</StateMark>
  </p>
</template>

<style scoped>
.claim-marks {
  display: grid;
  grid-column: 1 / -1;
  gap: 2px;
  padding: 6px 2px 0;
}
</style>
