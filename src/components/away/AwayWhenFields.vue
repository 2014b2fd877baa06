<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ChipField from '@/components/form/ChipField.vue'
import NumberField from '@/components/form/NumberField.vue'
import TextField from '@/components/form/TextField.vue'
import { useFormats } from '@/components/ui/format'
import { DAY_PARTS, WEEKDAYS } from '@/model/terms'
import { daysUntilWeekday } from '@/services/calendar/days'
import { calendarOf } from '@/services/calendar/familyCalendar'
import { AWAY_SPANS, type AwayDraft } from '@/services/gm/awayDraft'
import { useFamilyStore } from '@/stores/family'

const draft = defineModel<AwayDraft>({ required: true })

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()

const spans = computed(() => AWAY_SPANS.map((value) => ({ value, label: t(`away.form.spans.${value}`) })))
const parts = computed(() => DAY_PARTS.map((value) => ({ value, label: t(`parts.${value}`) })))
const weekdays = computed(() => {
  const { weekStart } = calendarOf(family.state)
  return [...WEEKDAYS]
    .sort((one, other) => daysUntilWeekday(weekStart, one) - daysUntilWeekday(weekStart, other))
    .map((value) => ({ value, label: formats.weekday(value, 'short') }))
})
</script>

<template>
  <ChipField v-model="draft.span" :label="t('away.form.span')" :options="spans" />
  <div class="dates">
    <TextField
      v-model="draft.from"
      type="date"
      field="from"
      :label="t(draft.span === 'day' ? 'away.form.day' : 'away.form.from')"
    />
    <TextField
      v-if="draft.span !== 'day'"
      v-model="draft.to"
      type="date"
      field="to"
      :label="t(draft.span === 'range' ? 'away.form.to' : 'away.form.toIfAny')"
    />
  </div>
  <template v-if="draft.span === 'pattern'">
    <ChipField
      v-model="draft.weekdays"
      field="pattern.weekdays"
      :label="t('away.form.weekdays')"
      :options="weekdays"
    />
    <NumberField
      v-model="draft.everyWeeks"
      field="pattern.everyWeeks"
      :label="t('away.form.everyWeeks')"
      :hint="t('away.form.everyWeeksHint')"
    />
  </template>
  <ChipField v-model="draft.parts" field="parts" :label="t('away.form.parts')" :options="parts" />
</template>

<style scoped>
.dates {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--s2);
}
</style>
