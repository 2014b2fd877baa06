<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconUndo from '~icons/ph/arrow-counter-clockwise-bold'
import ConfirmSheet from '@/components/gm/parts/ConfirmSheet.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import RowButton from '@/components/gm/parts/RowButton.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { weekOf } from '@/services/calendar/familyCalendar'
import { undoPayday } from '@/services/gm/banking'
import type { PaydayRecord } from '@/services/town/paydayRecords'
import { useFamilyStore } from '@/stores/family'
import { useRecordWords } from './recordWords'

/** Only for a hero's latest record: the weeks of an earlier one would not fall due again. */
const { record } = defineProps<{ record: PaydayRecord }>()

const { t } = useI18n()
const family = useFamilyStore()
const recordWords = useRecordWords()
const steps = useSteps()
const words = useGmWords()

const isAsking = ref(false)

function undo(): void {
  isAsking.value = false
  const { heroId, at } = record
  const text = t('gmPayday.undone', { what: recordWords.headline(record), name: words.hero(heroId) })
  void steps.take(undoPayday, { heroId, at }, () => ({ text }))
}

/** This week's can be recorded again as it was. An earlier week's can't, so it takes a second tap. */
function ask(): void {
  if (record.day < weekOf(family.state, family.today)) isAsking.value = true
  else undo()
}
</script>

<template>
  <RowButton :icon="IconUndo" @click="ask">{{ t('app.undo') }}</RowButton>
  <ConfirmSheet
    v-if="isAsking"
    :title="t('gmPayday.sure.title')"
    :confirm="t('app.undo')"
    @confirm="undo"
    @close="isAsking = false"
  >
    <p class="typed">
      {{
        t('gmPayday.sure.text', {
          name: words.hero(record.heroId),
          when: recordWords.when(record),
          what: recordWords.headline(record),
        })
      }}
    </p>
  </ConfirmSheet>
</template>
