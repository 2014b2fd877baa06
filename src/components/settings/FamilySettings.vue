<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconFamily from '~icons/ph/house-bold'
import AppForm from '@/components/form/AppForm.vue'
import SelectField from '@/components/form/SelectField.vue'
import TextField from '@/components/form/TextField.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useFormats } from '@/components/ui/format'
import { LIMITS, WEEKDAYS } from '@/model/terms'
import type { FieldProblem } from '@/services/problems'
import { useSettingsStore } from '@/stores/settings'
import SettingsSection from './SettingsSection.vue'
import StatusLine from './StatusLine.vue'

const { t } = useI18n()
const formats = useFormats()
const settings = useSettingsStore()

const form = ref({ ...settings.saved })
const problems = ref<FieldProblem[]>([])
const wasSaved = ref(false)

const savedText = computed(() => JSON.stringify(settings.saved))
const isChanged = computed(() => JSON.stringify(form.value) !== savedText.value)
watch(savedText, () => (form.value = { ...settings.saved }))

const zones = computed(() => settings.zones.map((value) => ({ value, label: value.replaceAll('_', ' ') })))
const weekdays = WEEKDAYS.map((value) => ({ value, label: formats.weekday(value) }))
const hours = Array.from({ length: LIMITS.dayStartHour + 1 }, (_, value) => ({
  value,
  label: value === 0 ? t('settings.family.midnight') : formats.timeOfDay(`0${value}:00`),
}))

async function save(): Promise<void> {
  const outcome = await settings.save(form.value)
  problems.value = outcome.ok ? [] : outcome.refusal.problems
  wasSaved.value = outcome.ok
  if (outcome.ok) form.value = { ...settings.saved }
}
</script>

<template>
  <SettingsSection :title="t('settings.family.title')" :icon="IconFamily">
    <AppForm class="stack" :problems="problems" @submit="save">
      <TextField v-model="form.name" field="name" :label="t('gm.familyName')" />
      <SelectField v-model="form.zone" field="zone" :label="t('settings.family.zone')" :options="zones" />
      <div class="pair">
        <SelectField v-model="form.dayStartHour" :label="t('settings.family.dayStart')" :options="hours" />
        <SelectField v-model="form.weekStart" :label="t('settings.family.weekStart')" :options="weekdays" />
      </div>
      <p class="soft">{{ t('settings.family.dayStartHint') }}</p>
      <CalmButton type="submit" :tone="isChanged ? 'primary' : 'plain'">{{ t('app.save') }}</CalmButton>
      <StatusLine
        :warning="isChanged"
        :text="isChanged ? t('settings.family.unsaved') : wasSaved ? t('settings.family.saved') : ''"
      />
    </AppForm>
  </SettingsSection>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--s3);
}
</style>
