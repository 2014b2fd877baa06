<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconUndo from '~icons/ph/arrow-counter-clockwise-bold'
import { useSteps } from '@/components/gm/parts/lastStep'
import RowButton from '@/components/gm/parts/RowButton.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { undoPayday } from '@/services/gm/banking'
import type { PaydayRecord } from '@/services/town/paydayRecords'
import { useRecordWords } from './recordWords'

/** Only for a hero's latest record: the weeks of an earlier one would not fall due again. */
const { record } = defineProps<{ record: PaydayRecord }>()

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
  <RowButton :icon="IconUndo" @click="undo">{{ t('app.undo') }}</RowButton>
</template>
