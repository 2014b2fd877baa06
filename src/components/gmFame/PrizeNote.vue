<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconUndo from '~icons/ph/arrow-counter-clockwise-bold'
import IconGiven from '~icons/ph/check-circle-fill'
import IconGive from '~icons/ph/gift-bold'
import IconName from '~icons/ph/pencil-simple-bold'
import { useSettled } from '@/components/fame/settled'
import { useWeeksOpen } from '@/components/fame/weekHistory'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import RowButton from '@/components/gm/parts/RowButton.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import StateMark from '@/components/gm/parts/StateMark.vue'
import { useNavigation } from '@/components/ui/navigation'
import { beatenBosses, type Boss } from '@/services/fame/boss'
import { givePrize, undoPrize } from '@/services/fame/prizes'
import { lastWeek } from '@/services/fame/weeks'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()
const navigation = useNavigation()
const steps = useSteps()

useWeeksOpen(() => lastWeek(family.state, family.today).first)
const beaten = useSettled(beatenBosses)

const isPast = ({ week }: Boss): boolean => week.last < family.today
const givenOn = ({ week }: Boss): string | undefined => family.state.prize.get(week.first)?.day

/** A prize that was given stays for that day, so that it can still be undone. */
const bosses = computed(() =>
  (beaten.value ?? []).filter((boss) =>
    boss.prize ? (givenOn(boss) ?? family.today) === family.today : !isPast(boss),
  ),
)

function give({ week: { first: week }, prize }: Boss): void {
  void steps.take(givePrize, { week }, () => ({
    text: t('gmFame.note.given', { prize }),
    undo: () => gm.act(undoPrize, { week }),
  }))
}

function undo({ week }: Boss): void {
  void steps.take(undoPrize, { week: week.first }, () => ({ text: t('gmFame.note.undone') }))
}
</script>

<template>
  <RowList v-if="bosses.length" :aria-label="t('gmFame.note.title')" data-one-tap>
    <ItemRow
      v-for="boss in bosses"
      :key="boss.week.first"
      :title="boss.prize ? t('gmFame.note.prize', { prize: boss.prize }) : t('gmFame.note.noPrize')"
      data-testid="prize-row"
    >
      <template #picture><QuestTile :picture="boss.prize ? boss.picture : 'trophy'" /></template>
      {{ t(isPast(boss) ? 'gmFame.note.lastWeek' : 'gmFame.note.thisWeek') }}
      <StateMark v-if="givenOn(boss)" :icon="IconGiven" tone="good">{{ t('gmFame.note.isGiven') }}</StateMark>
      <template #actions>
        <RowButton v-if="!boss.prize" :icon="IconName" @click="navigation.swap('/gm/settings')">
          {{ t('gmFame.note.name') }}
        </RowButton>
        <RowButton v-else-if="givenOn(boss)" :icon="IconUndo" @click="undo(boss)">{{
          t('app.undo')
        }}</RowButton>
        <RowButton v-else :icon="IconGive" tone="good" @click="give(boss)">{{
          t('gmFame.note.give')
        }}</RowButton>
      </template>
    </ItemRow>
  </RowList>
</template>
