<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import NumberField from '@/components/form/NumberField.vue'
import SelectField from '@/components/form/SelectField.vue'
import SwitchField from '@/components/form/SwitchField.vue'
import { AP_SPANS, FREQUENCIES } from '@/model/terms'
import { usePowerEditing } from './powerEditor'

const { t } = useI18n()
const { draft, plan } = usePowerEditing()

const frequencies = computed(() =>
  FREQUENCIES.filter((value) => value !== 'fight' || draft.value.realm === 'game').map((value) => ({
    value,
    label: t(`powerEditor.frequencies.${value}`),
  })),
)
const spans = AP_SPANS.map((value) => ({ value, label: t('powerEditor.days', { n: value }) }))
</script>

<template>
  <div class="pair">
    <NumberField v-model="draft.mp" field="mp" :label="t('powerEditor.mp')" />
    <SelectField
      :model-value="plan.frequency"
      field="frequency"
      :label="t('powerEditor.frequency')"
      :options="frequencies"
      @update:model-value="draft.frequency = $event"
    />
  </div>
  <SwitchField v-model="draft.asksAp" :label="t('powerEditor.asksAp')" :hint="t('powerEditor.asksApNote')" />
  <div v-if="draft.asksAp" class="pair">
    <NumberField v-model="draft.needsAp.ap" field="needsAp.ap" :label="t('powerEditor.ap')" />
    <SelectField v-model="draft.needsAp.days" :label="t('powerEditor.apSpan')" :options="spans" />
  </div>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--s2);
}
</style>
