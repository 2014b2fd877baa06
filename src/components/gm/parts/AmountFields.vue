<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import FieldMessage from '@/components/form/FieldMessage.vue'
import NumberField from '@/components/form/NumberField.vue'
import { useProblem } from '@/components/form/problems'
import type { Reward } from '@/model/fields'
import { CURRENCIES } from '@/model/terms'
import { selectAll } from './selectAll'

const reward = defineModel<Reward>({ required: true })

const { t } = useI18n()
const problem = useProblem(
  () => 'reward',
  () => t('gmParts.amounts'),
)
</script>

<template>
  <fieldset :aria-label="t('gmParts.amounts')" :data-invalid="problem !== ''" tabindex="-1">
    <div class="amounts">
      <NumberField
        v-for="currency in CURRENCIES"
        :key="currency"
        :model-value="reward[currency]"
        :label="t(`currencies.${currency}`)"
        :field="`reward.${currency}`"
        @focus="selectAll"
        @update:model-value="reward = { ...reward, [currency]: $event }"
      />
    </div>
    <FieldMessage :problem="problem" />
  </fieldset>
</template>

<style scoped>
.amounts {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--s2);
}
</style>
