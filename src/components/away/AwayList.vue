<script setup lang="ts">
import { shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconEnd from '~icons/ph/stop-circle-bold'
import IconRemove from '~icons/ph/trash-bold'
import ConfirmSheet from '@/components/gm/parts/ConfirmSheet.vue'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import RowButton from '@/components/gm/parts/RowButton.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import type { Away } from '@/model/rows'
import { endAway, removeAway, sickDayId } from '@/services/gm/away'
import { useFamilyStore } from '@/stores/family'
import { useAwayWords } from './awayWords'

const ACTIONS = { end: endAway, remove: removeAway }

defineProps<{ aways: Away[] }>()

const { t } = useI18n()
const awayWords = useAwayWords()
const family = useFamilyStore()
const steps = useSteps()

const asked = shallowRef<{ away: Away; to: keyof typeof ACTIONS }>()

const onlyHero = ({ heroIds }: Away): string | undefined => (heroIds?.length === 1 ? heroIds[0] : undefined)
const isUnderWay = ({ from, to }: Away): boolean => from < family.today && (to ?? '~') >= family.today

function pictureOf(away: Away): string {
  if (away.id === sickDayId(onlyHero(away) ?? '', away.from)) return 'face-with-thermometer'
  return away.pattern ? 'house' : 'luggage'
}

async function confirm(): Promise<void> {
  if (!asked.value) return
  const { away, to } = asked.value
  await steps.take(ACTIONS[to], { awayId: away.id }, () => ({ text: t(`away.${to}.did`) }))
  asked.value = undefined
}
</script>

<template>
  <RowList>
    <ItemRow
      v-for="away in aways"
      :key="away.id"
      data-testid="away-row"
      :title="away.label || t('away.title')"
    >
      <template #picture><QuestTile :picture="pictureOf(away)" :hero-id="onlyHero(away)" /></template>

      <template #actions>
        <RowButton v-if="isUnderWay(away)" :icon="IconEnd" @click="asked = { away, to: 'end' }">
          {{ t('away.end.button') }}
        </RowButton>
        <RowButton :icon="IconRemove" @click="asked = { away, to: 'remove' }">
          {{ t('away.remove.button') }}
        </RowButton>
      </template>
      <template #below
        ><p class="soft typed said">{{ awayWords.sentence(away) }}</p></template
      ></ItemRow
    >
  </RowList>
  <ConfirmSheet
    v-if="asked"
    :title="t(`away.${asked.to}.title`)"
    :confirm="t(`away.${asked.to}.button`)"
    @confirm="confirm"
    @close="asked = undefined"
  >
    <p class="typed">{{ awayWords.sentence(asked.away) }}</p>
    <p class="soft">{{ t(`away.${asked.to}.text`) }}</p>
  </ConfirmSheet>
</template>

<style scoped>
.said {
  grid-column: 1 / -1;
  padding: var(--s2) var(--s1) var(--s1);
}
</style>
