<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconSendBack from '~icons/ph/arrow-u-up-left-bold'
import IconApprove from '~icons/ph/check-bold'
import { useSteps } from '@/components/gm/parts/lastStep'
import ListSection from '@/components/gm/parts/ListSection.vue'
import RowButton from '@/components/gm/parts/RowButton.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import { useGmWords } from '@/components/gm/parts/words'
import type { Row } from '@/model/rows'
import { restoreReview, reviewDrawing } from '@/services/vale/drawings/review'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import DrawingRow from './DrawingRow.vue'

defineProps<{ drawings: Row<'valeDrawing'>[] }>()

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()
const steps = useSteps()
const words = useGmWords()

const noteOn = (id: string): string | undefined =>
  family.state.valeReview.get(id)?.answer === 'approved' ? t('approvals.drawings.isChange') : undefined

function review({ id: drawingId, name, heroId }: Row<'valeDrawing'>, answer: 'approved' | 'sent-back'): void {
  const before = family.state.valeReview.get(drawingId)
  const key = answer === 'approved' ? 'approvals.did.approved' : 'approvals.did.sentBack'
  void steps.take(reviewDrawing, { drawingId, answer }, () => ({
    text: t(key, { title: name, names: words.hero(heroId) }),
    undo: () => gm.act(restoreReview, { drawingId, before }),
  }))
}
</script>

<template>
  <ListSection :title="t('approvals.drawings.title')" :tip="t('approvals.drawings.tip')">
    <RowList data-one-tap>
      <DrawingRow
        v-for="drawing in drawings"
        :key="drawing.id"
        data-testid="drawing-row"
        :drawing="drawing"
        :note="noteOn(drawing.id)"
      >
        <RowButton :icon="IconSendBack" @click="review(drawing, 'sent-back')">{{
          t('approvals.sendBack')
        }}</RowButton>
        <RowButton :icon="IconApprove" tone="good" @click="review(drawing, 'approved')">{{
          t('approvals.approve')
        }}</RowButton>
      </DrawingRow>
    </RowList>
  </ListSection>
</template>
