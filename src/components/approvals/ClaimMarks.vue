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
import { groupBy } from '@/services/lists'
import { isSentBack, rivalsOf } from '@/services/quests/claimFacts'
import { useFamilyStore } from '@/stores/family'

/** What is out of the ordinary about a claim. Beside its rivals, it needn't name them. */
const { view, besideRivals } = defineProps<{ view: ClaimView; besideRivals?: boolean }>()

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()
const words = useGmWords()

function lateness({ claim, quest, dueDay }: ClaimView): string {
  return dueDay === claim.day && quest.dueTime ? formats.timeOfDay(quest.dueTime) : formats.day(dueDay)
}

function teamwork({ claim, quest, payees }: ClaimView): string[] {
  if (quest.sharing !== 'team') return []
  return payees.map((heroId) => {
    const ticked = quest.chores.filter(({ id }) => claim.ticked[heroId]?.includes(id))
    const steps = formats.list(ticked.map(({ title }) => title))
    return t(steps ? 'approvals.ticked' : 'approvals.tickedNone', { name: words.hero(heroId), steps })
  })
}

function rivalry({ claim }: ClaimView): string[] {
  // Attempts come in order, so each rival is told of by their latest.
  const latest = new Map(rivalsOf(family.state, claim).map((rival) => [rival.heroId, rival]))
  const wording = groupBy(latest.values(), (rival) =>
    isSentBack(family.state, rival) ? 'rivalSentBack' : 'contested',
  )
  return [...wording]
    .filter(([key]) => !(besideRivals && key === 'contested'))
    .map(([key, rivals]) =>
      t(`approvals.flags.${key}`, { rivals: words.heroes(rivals.map(({ heroId }) => heroId)) }),
    )
}

const marks = computed(() => {
  const all: (Mark & { text: string })[] = view.flags
    .flatMap((flag) => (flag === 'contested' ? rivalry(view) : t(`approvals.flags.${flag}`)))
    .map((text) => ({ icon: IconFlag, tone: 'warn', text }))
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
