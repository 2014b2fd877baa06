<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import FormFold from '@/components/form/FormFold.vue'
import SelectField from '@/components/form/SelectField.vue'
import StepperField from '@/components/form/StepperField.vue'
import { HERO_CLASSES } from '@/model/terms'
import { POWER_LIMITS } from '@/services/compendium/powerPlan'
import { usePowerEditing } from './powerEditor'

const { t } = useI18n()
const { draft, plan } = usePowerEditing()

const classes = (['any', ...HERO_CLASSES] as const).map((value) => ({
  value,
  label: t(value === 'any' ? 'powerEditor.anyClass' : `classes.${value}`),
}))

const summary = computed((): string => {
  const { heroClass, level } = plan.value
  const parts = [heroClass && t(`classes.${heroClass}`), level && t('powerShelf.level', { n: level })]
  return parts.filter(Boolean).join(' · ') || t('powerEditor.anyRank')
})
</script>

<template>
  <FormFold :label="t('powerEditor.rank')" :summary="summary">
    <SelectField v-model="draft.heroClass" :label="t('powerEditor.heroClass')" :options="classes" />
    <StepperField
      v-model="draft.level"
      field="level"
      :label="t('powerEditor.level')"
      :max="POWER_LIMITS.level"
    />
  </FormFold>
</template>
