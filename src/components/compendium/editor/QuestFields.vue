<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import HeroChips from '../HeroChips.vue'
import BeastButton from './BeastButton.vue'
import EditorColumns from './EditorColumns.vue'
import EditorPanel from './EditorPanel.vue'
import MoreFold from './MoreFold.vue'
import { useEditing } from './questDraft'
import RewardsFold from './RewardsFold.vue'
import ScheduleSection from './ScheduleSection.vue'
import SharingFold from './SharingFold.vue'
import StarsField from './StarsField.vue'
import StepsSection from './StepsSection.vue'
import TitleSection from './TitleSection.vue'

const { t } = useI18n()
const { draft } = useEditing()
</script>

<template>
  <EditorColumns>
    <div class="stack">
      <EditorPanel>
        <TitleSection />
        <HeroChips v-model="draft.heroIds" :label="t('questEditor.who')" />
        <template #folds><SharingFold v-if="draft.heroIds.length > 1" /></template>
      </EditorPanel>
      <ScheduleSection />
    </div>
    <div class="stack">
      <StepsSection />
      <EditorPanel>
        <StarsField v-model="draft.stars" />
        <template #folds>
          <RewardsFold />
          <BeastButton />
          <MoreFold />
        </template>
      </EditorPanel>
    </div>
  </EditorColumns>
</template>
