<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ChipField from '@/components/form/ChipField.vue'
import FormFold from '@/components/form/FormFold.vue'
import SwitchField from '@/components/form/SwitchField.vue'
import TextField from '@/components/form/TextField.vue'
import { useFormats } from '@/components/ui/format'
import { QUEST_PARTS, type QuestPart, type TimeOfDay } from '@/model/terms'
import { useEditing } from './questDraft'

const FIRST_GUESS: Record<QuestPart, TimeOfDay> = {
  morning: '08:00',
  afternoon: '17:00',
  evening: '20:00',
  any: '18:00',
}

const { t } = useI18n()
const formats = useFormats()
const { draft } = useEditing()

const parts = QUEST_PARTS.map((value) => ({ value, label: t(`parts.${value}`) }))

// A half-typed time reads as empty. Behind a switch that is a problem to name, not a quest with no time.
const hasDueTime = computed({
  get: () => draft.value.dueTime !== null,
  set: (isOn) => (draft.value.dueTime = isOn ? FIRST_GUESS[draft.value.part] : null),
})

const summary = computed((): string => {
  const { dueTime } = draft.value
  const part = t(`parts.${draft.value.part}`)
  return dueTime ? t('questEditor.partBy', { part, time: formats.timeOfDay(dueTime) }) : part
})
</script>

<template>
  <FormFold :label="t('questEditor.timeOfDay')" :summary="summary">
    <ChipField
      v-model="draft.part"
      class="parts"
      :label="t('questEditor.part')"
      :options="parts"
      hide-label
    />
    <SwitchField v-model="hasDueTime" :label="t('questEditor.hasDueTime')" />
    <TextField
      v-if="draft.dueTime !== null"
      v-model="draft.dueTime"
      type="time"
      field="dueTime"
      :label="t('questEditor.dueTime')"
    />
  </FormFold>
</template>

<style scoped>
.parts :deep(.chips) {
  display: grid;
  grid-template-columns: repeat(2, 1fr);
}
</style>
