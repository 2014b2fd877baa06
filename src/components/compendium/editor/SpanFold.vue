<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import FormFold from '@/components/form/FormFold.vue'
import SelectField from '@/components/form/SelectField.vue'
import StepperField from '@/components/form/StepperField.vue'
import TextField from '@/components/form/TextField.vue'
import { useFormats } from '@/components/ui/format'
import { LIMITS } from '@/model/terms'
import { isDay } from '@/services/calendar/days'
import { type Ending, endingOf, ENDINGS, withEnding } from '@/services/compendium/draft'
import { useFamilyStore } from '@/stores/family'
import { useEditing } from './questDraft'

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()
const { draft, plan } = useEditing()

const schedule = computed(() => draft.value.schedule)
const ending = computed({
  get: (): Ending => endingOf(schedule.value),
  set: (next) => (draft.value.schedule = withEnding(schedule.value, next, family.today)),
})
const endings = computed(() =>
  ENDINGS.filter((value) => value !== 'count' || schedule.value.repeat.kind !== 'once').map((value) => ({
    value,
    label: t(`questEditor.endings.${value}`),
  })),
)

const summary = computed((): string => {
  const { start, end, count } = plan.value.schedule
  if (!isDay(start) || (end !== null && !isDay(end)) || Number.isNaN(count)) return ''
  const counted = count === null ? t('questEditor.endings.never') : t('schedule.count', count)
  return t('questEditor.spanSummary', {
    start: formats.nearDay(start),
    end: end === null ? counted : t('schedule.until', { day: formats.day(end) }),
  })
})
</script>

<template>
  <FormFold :label="t('questEditor.span')" :summary="summary">
    <TextField v-model="schedule.start" type="date" field="schedule.start" :label="t('questEditor.start')" />
    <SelectField v-model="ending" :label="t('questEditor.ends')" :options="endings" />
    <TextField
      v-if="schedule.end !== null"
      v-model="schedule.end"
      type="date"
      field="schedule.end"
      :label="t('questEditor.end')"
    />
    <StepperField
      v-if="schedule.count !== null && schedule.repeat.kind !== 'once'"
      v-model="schedule.count"
      field="schedule.count"
      :max="LIMITS.count"
      :label="t('questEditor.count')"
    />
  </FormFold>
</template>
