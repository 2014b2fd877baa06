<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconBack from '~icons/ph/arrow-u-up-left-bold'
import IconCheck from '~icons/ph/check-bold'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import RowButton from '@/components/gm/parts/RowButton.vue'
import { useGmWords } from '@/components/gm/parts/words'
import type { ClaimView } from '@/services/gm/approvals'
import ClaimMarks from './ClaimMarks.vue'
import { useClaimWords } from './claimWords'
import { useVerdicts } from './verdicts'

defineProps<{ view: ClaimView; besideRivals?: boolean }>()
const emit = defineEmits<{ open: [] }>()

const { t } = useI18n()
const claimWords = useClaimWords()
const verdicts = useVerdicts(useSteps())
const words = useGmWords()
</script>

<template>
  <ItemRow data-testid="claim-row" :title="view.quest.title" @open="emit('open')">
    <template #picture><QuestTile :picture="view.quest.picture" :hero-id="view.claim.heroId" /></template>
    <span>
      <bdi>{{ words.heroes(view.payees) }}</bdi> · {{ claimWords.when(view) }}
    </span>
    <span>
      {{ words.reward({ ...view.reward, ap: view.reward.xp || view.reward.gp ? 0 : view.reward.ap }) }}
      <span class="how">· {{ claimWords.how(view) }}</span>
    </span>
    <template #actions>
      <RowButton :icon="IconBack" @click="verdicts.sendBack(view)">{{ t('approvals.sendBack') }}</RowButton>
      <RowButton :icon="IconCheck" tone="good" @click="verdicts.approve(view)">{{
        t('approvals.approve')
      }}</RowButton>
    </template>
    <template #below><ClaimMarks :view="view" :beside-rivals="besideRivals" /></template>
  </ItemRow>
</template>

<style scoped>
@media (max-width: 699px) {
  .how {
    display: none;
  }
}
</style>
