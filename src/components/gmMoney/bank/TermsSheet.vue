<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import SwitchField from '@/components/form/SwitchField.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import { useGmWords } from '@/components/gm/parts/words'
import { deviceCurrency } from '@/components/money/currencies'
import type { Hero } from '@/model/rows'
import { setTerms } from '@/services/gm/banking'
import { activeHeroes } from '@/services/hero/roster'
import { together } from '@/services/together'
import { termsOf } from '@/services/town/terms'
import { draftOfTerms, termsOfDraft } from '@/services/town/termsDraft'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { useFormProblems } from '../problems'
import { useTrial } from '../trial'
import FormSheet from './FormSheet.vue'
import TermsFields from './TermsFields.vue'
import TermsInWords from './TermsInWords.vue'

const { hero } = defineProps<{ hero: Hero }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()
const steps = useSteps()
const trial = useTrial()
const words = useGmWords()

const draft = ref(draftOfTerms(family.state, hero.id, deviceCurrency()))
const isForAll = ref(false)
const terms = computed(() => termsOfDraft(draft.value))
const isSound = computed(() => trial(setTerms, { heroId: hero.id, terms: terms.value }).ok)
const others = computed(() => activeHeroes(family.state).flatMap(({ id }) => (id === hero.id ? [] : [id])))
const problems = useFormProblems(() => {
  const { rate, ...rest } = terms.value
  return { ...rest, 'rate.gp': rate?.gp, 'rate.minor': rate?.minor, 'rate.currency': rate?.currency }
})

async function save(): Promise<void> {
  const heroIds = [hero.id, ...(isForAll.value ? others.value : [])]
  const before = heroIds.map((heroId) => ({ heroId, terms: termsOf(family.state, heroId) }))
  const after = heroIds.map((heroId) => ({ heroId, terms: terms.value }))
  const outcome = await steps.take(together(setTerms), after, () => ({
    text: t('gmBank.terms.did', { names: words.heroes(heroIds) }),
    undo: () => gm.act(together(setTerms), before),
  }))
  if (outcome?.ok) emit('close')
  else if (outcome) problems.value = outcome.refusal.problems
}
</script>

<template>
  <FormSheet
    :hero="hero"
    :title="t('gmBank.terms.title')"
    :confirm="t('app.save')"
    :problems="problems"
    @submit="save"
    @close="emit('close')"
  >
    <TermsFields v-model="draft" />
    <section class="stack meaning">
      <h3>{{ t('gmBank.terms.inShort') }}</h3>
      <TermsInWords v-if="isSound" :hero="hero" :terms="terms" />
      <p v-else class="soft">{{ t('gmBank.terms.unfinished') }}</p>
    </section>
    <SwitchField
      v-if="others.length"
      v-model="isForAll"
      class="typed"
      :label="t('gmBank.terms.forAll')"
      :hint="t('gmBank.terms.forAllHint', { names: words.heroes(others) })"
    />
  </FormSheet>
</template>

<style scoped>
.stack.meaning {
  gap: var(--s2);
  padding: var(--s3);
  border-radius: var(--r-sm);
  background: var(--bg);
}
h3 {
  font-weight: 500;
}
</style>
