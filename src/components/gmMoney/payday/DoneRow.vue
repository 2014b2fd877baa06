<script setup lang="ts">
import IconDone from '~icons/ph/check-circle-fill'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import type { PaydayRecord } from '@/services/town/paydayRecords'
import { useRecordWords } from './recordWords'
import UndoRecord from './UndoRecord.vue'

defineProps<{ record: PaydayRecord; canUndo: boolean }>()

const recordWords = useRecordWords()
</script>

<template>
  <ItemRow data-testid="payday-done" :title="recordWords.headline(record)">
    <template #picture><IconDone class="sign" aria-hidden="true" /></template>
    <span v-for="line in [recordWords.when(record), ...recordWords.details(record)]" :key="line">{{
      line
    }}</span>
    <template v-if="canUndo" #actions>
      <UndoRecord :record="record" />
    </template>
  </ItemRow>
</template>

<style scoped>
.sign {
  color: var(--good);
  font-size: var(--text-lg);
}
</style>
