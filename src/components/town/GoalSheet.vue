<script setup lang="ts">
import { ref, useId } from 'vue'
import { useI18n } from 'vue-i18n'
import PlayButton from '@/components/ui/PlayButton.vue'
import { LIMITS } from '@/model/terms'
import type { Outcome } from '@/services/outcome'
import { type GoalPlan, setGoal } from '@/services/town/bank'
import { useHeroStore } from '@/stores/hero'
import ChoiceTile from './ChoiceTile.vue'
import type { Dream } from './dreams'
import DreamSheet from './DreamSheet.vue'
import GoldAmount from './GoldAmount.vue'

const SIZES = [20, 50, 100, 200, 500]

const { goal = undefined } = defineProps<{ goal?: GoalPlan }>()
const emit = defineEmits<{ set: [plan: GoalPlan]; close: [] }>()

const { t } = useI18n()
const hero = useHeroStore()
const group = useId()

const gp = ref<number | ''>(goal?.gp ?? 50)

async function save(dream: Dream): Promise<Outcome> {
  const plan = { ...dream, gp: Number(gp.value) }
  const outcome = await hero.act(setGoal, { plan }, { quiet: true })
  if (outcome.ok) emit('set', plan)
  return outcome
}

async function giveUp(): Promise<void> {
  if ((await hero.act(setGoal, { plan: null })).ok) emit('close')
}
</script>

<template>
  <DreamSheet
    :title="t('goal.ask')"
    :spoken="t('goal.say')"
    :verb="t('goal.set')"
    :start="goal"
    :save="save"
    @close="emit('close')"
  >
    <fieldset>
      <legend>{{ t('goal.howMuch') }}</legend>
      <ChoiceTile
        v-for="size in SIZES"
        :key="size"
        :group="group"
        :label="t('amounts.gp', { n: size })"
        :checked="size === gp"
        @choose="gp = size"
      >
        <GoldAmount :gp="size" />
      </ChoiceTile>
      <label>
        {{ t('goal.own') }}
        <input v-model="gp" type="number" inputmode="numeric" min="1" :max="LIMITS.gold" />
      </label>
    </fieldset>
    <h3>{{ t('goal.what') }}</h3>
    <template #after
      ><PlayButton v-if="goal" class="give-up" picture="wastebasket" @click="giveUp">{{
        t('goal.giveUp')
      }}</PlayButton></template
    >
  </DreamSheet>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(96px, 1fr));
  gap: var(--s2);
  margin-bottom: var(--s3);
}
legend,
h3 {
  padding: 0 0 var(--s2);
  font-size: 1.125rem;
}
label {
  display: grid;
  padding: var(--s1);
  border: 2px solid var(--ink-soft);
  border-radius: var(--r-md);
  background: var(--white);
  font-size: var(--text-sm);
  text-align: center;
}
input {
  width: 100%;
  border: 0;
  background: none;
  font-size: var(--text-xl);
  text-align: center;
}
.give-up {
  width: 100%;
  margin-top: var(--s4);
  font-size: var(--text-lg);
}
</style>
