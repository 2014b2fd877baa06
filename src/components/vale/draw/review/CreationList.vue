<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconWithdraw from '~icons/ph/x-bold'
import FoldButton from '@/components/gm/parts/FoldButton.vue'
import { useSteps } from '@/components/gm/parts/lastStep'
import RowButton from '@/components/gm/parts/RowButton.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import { useGmWords } from '@/components/gm/parts/words'
import type { Row } from '@/model/rows'
import { approvedReviews } from '@/services/vale/drawings/creations'
import { restoreReview, withdrawCreation } from '@/services/vale/drawings/review'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import DrawingRow from './DrawingRow.vue'

const { heroId } = defineProps<{ heroId?: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()
const steps = useSteps()
const words = useGmWords()

const isOpen = ref(false)
const approved = computed(() =>
  approvedReviews(family.state).filter((review) => !heroId || review.heroId === heroId),
)

function withdraw(before: Row<'valeReview'>): void {
  const drawingId = before.id
  void steps.take(withdrawCreation, { drawingId }, () => ({
    text: t('approvals.drawings.withdrawn', { title: before.name, names: words.hero(before.heroId) }),
    undo: () => gm.act(restoreReview, { drawingId, before }),
  }))
}
</script>

<template>
  <FoldButton v-if="approved.length" v-model="isOpen" :label="t('approvals.drawings.approved')" />
  <template v-if="approved.length && isOpen">
    <RowList data-one-tap>
      <DrawingRow v-for="review in approved" :key="review.id" data-testid="creation-row" :drawing="review">
        <RowButton :icon="IconWithdraw" @click="withdraw(review)">{{
          t('approvals.drawings.withdraw')
        }}</RowButton>
      </DrawingRow>
    </RowList>
    <p class="soft tip">{{ t('approvals.drawings.withdrawTip') }}</p>
  </template>
</template>

<style scoped>
.soft.tip {
  padding-inline: var(--s1);
  font-size: var(--text-xs);
}
</style>
