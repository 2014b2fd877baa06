<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import GmPage from '@/components/gm/GmPage.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import { provideSteps } from '@/components/gm/parts/lastStep'
import ListSection from '@/components/gm/parts/ListSection.vue'
import UndoBar from '@/components/gm/parts/UndoBar.vue'
import BalanceTiles from '@/components/gmMoney/bank/BalanceTiles.vue'
import GoalLine from '@/components/gmMoney/bank/GoalLine.vue'
import GoalSheet from '@/components/gmMoney/bank/GoalSheet.vue'
import HeroStatement from '@/components/gmMoney/bank/HeroStatement.vue'
import TermsInWords from '@/components/gmMoney/bank/TermsInWords.vue'
import TermsSheet from '@/components/gmMoney/bank/TermsSheet.vue'
import WithdrawSheet from '@/components/gmMoney/bank/WithdrawSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { allHeroes, isArchived } from '@/services/hero/roster'
import { goalOf } from '@/services/town/bank'
import { balanceOf, savingsOf } from '@/services/town/purse'
import { termsOf } from '@/services/town/terms'
import { useFamilyStore } from '@/stores/family'

const { heroId } = defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
provideSteps()

const sheet = ref<'withdraw' | 'goal' | 'terms'>()
const hero = computed(() => allHeroes(family.state).find(({ id }) => id === heroId))
const savings = computed(() => savingsOf(family.state, heroId, family.today))
const goal = computed(() => goalOf(family.state, heroId, family.today))
</script>

<template>
  <GmPage :title="t('gmMoney.title')" :subtitle="hero?.name" back="/gm/heroes">
    <EmptyNote v-if="!hero" :title="t('roster.gone.title')" :text="t('roster.gone.text')" />
    <template v-else>
      <section class="panel stack">
        <BalanceTiles :purse="balanceOf(family.state, heroId, family.today).gp" :savings="savings" />
        <GoalLine v-if="goal" :goal="goal" />
        <ButtonPair class="tools">
          <CalmButton v-if="!isArchived(hero)" tone="tint" @click="sheet = 'goal'">
            {{ t(goal ? 'gmBank.goal.change' : 'gmBank.goal.set') }}
          </CalmButton>
          <CalmButton tone="tint" :disabled="savings <= 0" @click="sheet = 'withdraw'">
            {{ t('gmBank.withdraw.open') }}
          </CalmButton>
        </ButtonPair>
      </section>
      <ListSection :title="t('gmBank.terms.title')">
        <div class="panel stack">
          <TermsInWords :hero="hero" :terms="termsOf(family.state, heroId)" />
          <CalmButton tone="tint" class="tools" @click="sheet = 'terms'">{{
            t('gmBank.terms.change')
          }}</CalmButton>
        </div>
      </ListSection>
      <ListSection :title="t('gmBank.statement.title')"><HeroStatement :hero-id="heroId" /></ListSection>

      <WithdrawSheet v-if="sheet === 'withdraw'" :hero="hero" :savings="savings" @close="sheet = undefined" />
      <GoalSheet v-if="sheet === 'goal'" :hero="hero" :goal="goal" @close="sheet = undefined" />
      <TermsSheet v-if="sheet === 'terms'" :hero="hero" @close="sheet = undefined" />
    </template>
    <template #notice><UndoBar /></template>
  </GmPage>
</template>

<style scoped>
.tools {
  font-size: var(--text-sm);
}
</style>
