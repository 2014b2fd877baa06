<script setup lang="ts">
import { reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import NamedPicture from '@/components/compendium/editor/NamedPicture.vue'
import NumberField from '@/components/form/NumberField.vue'
import TextField from '@/components/form/TextField.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import CalmButton from '@/components/ui/CalmButton.vue'
import type { Hero } from '@/model/rows'
import { type GoalPlan, setGoal } from '@/services/town/bank'
import { useGmStore } from '@/stores/gm'
import { useFormProblems } from '../problems'
import FormSheet from './FormSheet.vue'

const props = defineProps<{ hero: Hero; goal?: GoalPlan }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const gm = useGmStore()
const steps = useSteps()

const draft = reactive<GoalPlan>({ title: '', picture: 'kite', gp: NaN, ...props.goal })
const problems = useFormProblems(() => ({ ...draft }))

async function save(plan: GoalPlan | null): Promise<void> {
  const { hero, goal = null } = props
  const outcome = await steps.take(setGoal, { heroId: hero.id, plan }, () => ({
    text: plan ? t('gmBank.goal.saved', { name: hero.name, title: plan.title }) : t('gmBank.goal.removed'),
    undo: () => gm.act(setGoal, { heroId: hero.id, plan: goal }),
  }))
  if (outcome?.ok) emit('close')
  else if (outcome) problems.value = outcome.refusal.problems
}
</script>

<template>
  <FormSheet
    :hero="hero"
    :title="t('gmBank.goal.title')"
    :confirm="t('app.save')"
    :problems="problems"
    @submit="save({ ...draft })"
    @close="emit('close')"
  >
    <NamedPicture v-model="draft.picture" :first="['treats', 'fun']"
      ><TextField
        v-model="draft.title"
        field="title"
        :label="t('gmBank.goal.name')"
        :placeholder="t('gmBank.goal.example')"
    /></NamedPicture>
    <NumberField v-model="draft.gp" field="gp" :label="t('gmBank.goal.gp')" />
    <template #other>
      <CalmButton v-if="goal" @click="save(null)">{{ t('gmBank.goal.remove') }}</CalmButton>
    </template>
  </FormSheet>
</template>
