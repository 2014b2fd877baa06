<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconUndo from '~icons/ph/arrow-counter-clockwise-bold'
import IconDone from '~icons/ph/check-circle-fill'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import RowButton from '@/components/gm/parts/RowButton.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { undoPayday } from '@/services/gm/banking'
import type { PaydayRecord } from '@/services/town/paydayRecords'
import { useRecordWords } from './recordWords'

const { record } = defineProps<{ record: PaydayRecord; canUndo: boolean }>()

const { t } = useI18n()
const recordWords = useRecordWords()
const steps = useSteps()
const words = useGmWords()

function undo(): void {
  const { heroId, at } = record
  const text = t('gmPayday.undone', { what: recordWords.headline(record), name: words.hero(heroId) })
  void steps.take(undoPayday, { heroId, at }, () => ({ text }))
}
</script>

<template>
  <ItemRow data-testid="payday-done" :title="recordWords.headline(record)">
    <template #picture><IconDone class="sign" aria-hidden="true" /></template>
    <span v-for="line in [recordWords.when(record), ...recordWords.details(record)]" :key="line">{{
      line
    }}</span>
    <template v-if="canUndo" #actions>
      <RowButton :icon="IconUndo" @click="undo">{{ t('app.undo') }}</RowButton>
    </template>
  </ItemRow>
</template>

<style scoped>
.sign {
  color: var(--good);
  font-size: var(--text-lg);
}
</style>
