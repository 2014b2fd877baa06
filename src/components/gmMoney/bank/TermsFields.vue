<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import NumberField from '@/components/form/NumberField.vue'
import SelectField from '@/components/form/SelectField.vue'
import SwitchField from '@/components/form/SwitchField.vue'
import TextField from '@/components/form/TextField.vue'
import { selectAll } from '@/components/gm/parts/selectAll'
import { currencyOptions } from '@/components/money/currencies'
import type { TermsDraft } from '@/services/town/termsDraft'

const draft = defineModel<TermsDraft>({ required: true })

const { t, locale } = useI18n()
const currencies = currencyOptions(locale.value, draft.value.currency)
const label = (name: string): string => t(`gmBank.terms.${name}`)
</script>

<template>
  <NumberField
    v-for="name in ['allowance', 'share', 'interest'] as const"
    :key="name"
    v-model="draft[name]"
    :field="name"
    :label="label(name)"
    :hint="label(`${name}Hint`)"
    @focus="selectAll"
  />
  <SwitchField v-model="draft.hasRate" :label="label('hasRate')" :hint="label('hasRateHint')" />
  <template v-if="draft.hasRate">
    <div class="rate">
      <NumberField v-model="draft.gp" field="rate.gp" :label="label('gp')" @focus="selectAll" />
      <TextField v-model="draft.money" field="rate.minor" inputmode="decimal" :label="label('money')" />
    </div>
    <SelectField
      v-model="draft.currency"
      field="rate.currency"
      :label="label('currency')"
      :options="currencies"
    />
  </template>
</template>

<style scoped>
.rate {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--s2);
}
</style>
