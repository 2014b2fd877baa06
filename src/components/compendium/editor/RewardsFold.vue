<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import FormFold from '@/components/form/FormFold.vue'
import AmountFields from '@/components/gm/parts/AmountFields.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { CURRENCIES } from '@/model/terms'
import { useEditing } from './questDraft'

const { t } = useI18n()
const { draft, plan } = useEditing()

const summary = computed((): string =>
  CURRENCIES.filter((currency) => !Number.isNaN(plan.value.reward[currency]))
    .map((currency) => t(`amounts.${currency}`, { n: plan.value.reward[currency] }))
    .join(' · '),
)
</script>

<template>
  <FormFold :label="t('questEditor.rewards')" :summary="summary">
    <AmountFields :model-value="plan.reward" @update:model-value="draft.reward = $event" />
    <CalmButton v-if="draft.reward" tone="tint" @click="draft.reward = null">
      {{ t('questEditor.usualRewards', draft.stars) }}
    </CalmButton>
  </FormFold>
</template>

<style scoped>
/* A message needs the whole width. */
fieldset :deep(.amounts:has([aria-invalid='true'])) {
  grid-template-columns: minmax(0, 1fr);
}
</style>
