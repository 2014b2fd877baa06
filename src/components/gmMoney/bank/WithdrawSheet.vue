<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useSteps } from '@/components/gm/parts/lastStep'
import { useGmWords } from '@/components/gm/parts/words'
import type { Hero } from '@/model/rows'
import { eventIn } from '@/services/events'
import { undoWithdrawal, withdraw } from '@/services/gm/banking'
import { useGmStore } from '@/stores/gm'
import { useFormProblems } from '../problems'
import FormSheet from './FormSheet.vue'
import GoldField from './GoldField.vue'

const { hero } = defineProps<{ hero: Hero; savings: number }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const gm = useGmStore()
const steps = useSteps()
const words = useGmWords()

const gp = ref(NaN)
const problems = useFormProblems(() => ({ gp: gp.value }))

async function save(): Promise<void> {
  const input = { heroId: hero.id, gp: gp.value }
  const outcome = await steps.take(withdraw, input, ({ events }) => ({
    text: t('gmBank.withdraw.did', { name: hero.name, gold: words.gold(input.gp) }),
    undo: () => gm.act(undoWithdrawal, { transferId: eventIn(events, 'saved')?.id ?? '' }),
  }))
  if (outcome?.ok) emit('close')
  else if (outcome) problems.value = outcome.refusal.problems
}
</script>

<template>
  <FormSheet
    :hero="hero"
    :title="t('gmBank.withdraw.title')"
    :confirm="t('gmBank.withdraw.submit')"
    :problems="problems"
    @submit="save"
    @close="emit('close')"
  >
    <p class="soft typed">{{ t('gmBank.withdraw.text', { name: hero.name }) }}</p>
    <GoldField v-model="gp" field="gp" :label="t('gmBank.withdraw.gp')" :has="savings" />
  </FormSheet>
</template>
