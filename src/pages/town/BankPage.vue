<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useMoney } from '@/components/money/money'
import DealDialog from '@/components/town/DealDialog.vue'
import DepositSteps from '@/components/town/DepositSteps.vue'
import GoalCard from '@/components/town/GoalCard.vue'
import GoalSheet from '@/components/town/GoalSheet.vue'
import KeeperPage from '@/components/town/KeeperPage.vue'
import MoneyPots from '@/components/town/MoneyPots.vue'
import { POT_PICTURES, usePots } from '@/components/town/pots'
import { wordsOfTerms } from '@/components/town/termWords'
import { useThanks } from '@/components/town/thanks'
import TownPanel from '@/components/town/TownPanel.vue'
import TownRow from '@/components/town/TownRow.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { deposit, goalOf, type GoalPlan } from '@/services/town/bank'
import { termsOf } from '@/services/town/terms'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'

defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const hero = useHeroStore()
const money = useMoney()
const { purse, spoken } = usePots()
const { thanks, thank } = useThanks()

const terms = computed(() => wordsOfTerms(termsOf(family.state, hero.id), t, money))
const goal = computed(() => goalOf(family.state, hero.id, family.today))
const toGo = computed(() => goal.value && goal.value.gp - goal.value.saved)
const standing = computed(() => (toGo.value ? t('goal.toGo', { gp: toGo.value }) : t('goal.reached')))

const asked = ref<number>()
const isChoosing = ref(false)

async function save(): Promise<void> {
  const [gp, before] = [asked.value, toGo.value]
  if (!gp || !(await hero.act(deposit, { gp })).ok) return
  if (goal.value && before && toGo.value === 0) {
    feedback.celebrate('level')
    thank(goal.value.picture, t('goal.reached'))
  } else {
    feedback.play('coins')
    thank(POT_PICTURES.savings, t('bank.saved', { gp }))
  }
}

function onGoalSet({ picture }: GoalPlan): void {
  feedback.play('spell')
  thank(picture, t('goal.isSet'))
}
</script>

<template>
  <KeeperPage
    :hero-id="heroId"
    at="bank"
    :line="t(toGo === 0 ? 'bank.reached' : 'bank.line')"
    :more="[
      spoken,
      goal ? `${goal.title}: ${standing}` : '',
      t('bank.warning'),
      ...terms.map(({ text }) => text),
    ]"
    :covered="!!asked"
    :thanks="thanks"
  >
    <MoneyPots />
    <TownPanel picture="bullseye" :title="t('goal.title')">
      <GoalCard v-if="goal" :goal="goal" :standing="standing" @change="isChoosing = true" />
      <PlayButton v-else tone="action" picture="bullseye" @click="isChoosing = true">{{
        t('goal.pick')
      }}</PlayButton>
    </TownPanel>
    <DepositSteps :purse="purse" @pick="asked = $event" />
    <TownPanel v-if="terms.length > 0" picture="handshake" :title="t('bank.terms.title')">
      <ul class="bag-rows">
        <TownRow v-for="{ picture, text } in terms" :key="picture" :picture="picture" :title="text" />
      </ul>
    </TownPanel>
    <template #over>
      <DealDialog
        v-if="asked"
        :picture="POT_PICTURES.savings"
        :title="t('bank.ask', { gp: asked })"
        :text="t('bank.warning')"
        :price="asked"
        :price-label="t('bank.toSave')"
        :verb="t('app.save')"
        :agree="save"
        @close="asked = undefined"
      />
      <GoalSheet v-if="isChoosing" :goal="goal" @set="onGoalSet" @close="isChoosing = false" />
    </template>
  </KeeperPage>
</template>
