<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconTicked from '~icons/ph/check-circle-fill'
import IconUnticked from '~icons/ph/circle'
import BeastFigure from '@/components/art/BeastFigure.vue'
import PictureTag from '@/components/gm/parts/PictureTag.vue'
import RewardTags from '@/components/gm/parts/RewardTags.vue'
import StateMark from '@/components/gm/parts/StateMark.vue'
import { useBeasts } from '@/components/quest/beasts'
import type { ClaimView } from '@/services/gm/approvals'
import ClaimMarks from './ClaimMarks.vue'
import { useClaimWords } from './claimWords'

const { view } = defineProps<{ view: ClaimView }>()

const { t } = useI18n()
const beastOf = useBeasts()
const claimWords = useClaimWords()

const isTicked = (choreId: string): boolean => Object.values(view.claim.ticked).flat().includes(choreId)
</script>

<template>
  <div class="facts">
    <div>
      <p class="soft">{{ claimWords.how(view) }}</p>
      <ul class="steps">
        <li v-for="chore in view.quest.chores" :key="chore.id">
          <StateMark v-if="isTicked(chore.id)" :icon="IconTicked" tone="good">{{ chore.title }}</StateMark>
          <StateMark v-else :icon="IconUnticked" tone="text-soft">
            {{ chore.title }}
            <span class="visually-hidden">{{ t('approvals.notTicked') }}</span>
          </StateMark>
        </li>
      </ul>
      <ClaimMarks :view="view" />
    </div>
    <BeastFigure :look="beastOf(view.quest.beastId).look" />
  </div>
  <RewardTags :reward="view.reward">
    <PictureTag v-if="view.quest.dueTime && !view.late" picture="stopwatch">
      {{ t('approvals.onTime') }}
    </PictureTag>
  </RewardTags>
</template>

<style scoped>
.facts {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 64px;
  align-items: start;
  gap: var(--s2);
}
.steps {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--s3);
  margin-top: var(--s2);
}
</style>
