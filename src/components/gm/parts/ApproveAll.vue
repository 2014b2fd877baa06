<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconAll from '~icons/ph/checks-bold'
import { useVerdicts } from '@/components/approvals/verdicts'
import CalmButton from '@/components/ui/CalmButton.vue'
import type { ClaimView } from '@/services/gm/approvals'
import { useSteps } from './lastStep'

defineProps<{ views: ClaimView[] }>()

const { t } = useI18n()
const verdicts = useVerdicts(useSteps())
</script>

<template>
  <CalmButton
    v-if="views.length > 1 && views.some(({ flags }) => flags.length === 0)"
    tone="tint"
    class="all"
    @click="verdicts.approveAll(views)"
  >
    <IconAll aria-hidden="true" />{{ t('approvals.approveAll') }}
  </CalmButton>
</template>

<style scoped>
.all {
  flex: none;
  font-size: var(--text-sm);
}
</style>
