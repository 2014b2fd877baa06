<script setup lang="ts">
import { computed, reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import AppForm from '@/components/form/AppForm.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import { useGmWords } from '@/components/gm/parts/words'
import { useMoney } from '@/components/money/money'
import CalmButton from '@/components/ui/CalmButton.vue'
import type { Hero } from '@/model/rows'
import { eventIn } from '@/services/events'
import { recordPayday, undoPayday } from '@/services/gm/banking'
import { paydayRecords, sumOf } from '@/services/town/paydayRecords'
import { moneyFor, type PaydayQuote } from '@/services/town/paydays'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import GoldField from '../bank/GoldField.vue'
import { useFormProblems } from '../problems'
import MoneyLine from './MoneyLine.vue'
import { useRecordWords } from './recordWords'

const { hero, quote } = defineProps<{ hero: Hero; quote: PaydayQuote }>()

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()
const money = useMoney()
const recordWords = useRecordWords()
const steps = useSteps()
const words = useGmWords()

const typed = reactive({ fromPurse: 0, fromSavings: 0 })
const problems = useFormProblems(() => ({ ...typed }))

/** Where a payout can come from. What is typed for any other place is out of sight, and so isn't paid. */
const sources = computed(() => {
  const all = [
    { field: 'fromPurse', has: quote.purse },
    { field: 'fromSavings', has: quote.savings },
  ] as const
  return quote.rate && !quote.payout ? all.filter(({ has }) => has > 0) : []
})
const amounts = computed(() => {
  const shown = { fromPurse: 0, fromSavings: 0 }
  for (const { field } of sources.value) shown[field] = typed[field]
  return shown
})
const gp = computed(() => amounts.value.fromPurse + amounts.value.fromSavings)
const isSound = computed(() =>
  sources.value.every(({ field, has }) => typed[field] >= 0 && typed[field] <= has),
)

const label = computed(() => {
  const { rate, credits } = quote
  const added = sumOf(credits, 'allowance') + sumOf(credits, 'interest')
  const paid = rate && gp.value > 0 ? money.format(moneyFor(gp.value, rate), rate.currency) : ''
  const what = paid ? (added ? 'both' : 'payout') : added ? 'credits' : credits.length ? 'nothing' : 'idle'
  return t(`gmPayday.record.${isSound.value ? what : 'idle'}`, { gold: words.gold(added), money: paid })
})

async function record(): Promise<void> {
  const { id: heroId, name } = hero
  const outcome = await steps.take(recordPayday, { heroId, ...amounts.value }, ({ events }) => {
    const at = eventIn(events, 'paid')?.at ?? 0
    const made = paydayRecords(family.state, heroId).find((each) => each.at === at)
    return {
      text: t('gmPayday.did', { what: made ? recordWords.headline(made) : '', name }),
      undo: () => gm.act(undoPayday, { heroId, at }),
    }
  })
  if (outcome?.ok) Object.assign(typed, { fromPurse: 0, fromSavings: 0 })
  else if (outcome) problems.value = outcome.refusal.problems
}
</script>

<template>
  <AppForm v-if="quote.credits.length || sources.length" class="stack" :problems="problems" @submit="record">
    <GoldField
      v-for="{ field, has } in sources"
      :key="field"
      v-model="typed[field]"
      :field="field"
      :label="t(`gmPayday.${field}`)"
      :has="has"
    />
    <MoneyLine v-if="quote.rate && sources.length" :gp="isSound ? gp : null" :rate="quote.rate" />
    <CalmButton tone="primary" type="submit" :disabled="quote.credits.length === 0 && gp === 0">{{
      label
    }}</CalmButton>
  </AppForm>
</template>
