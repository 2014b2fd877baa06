<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconUndo from '~icons/ph/arrow-u-up-left-bold'
import IconRedo from '~icons/ph/arrow-u-up-right-bold'
import IconPlay from '~icons/ph/play-fill'
import EditorColumns from '@/components/compendium/editor/EditorColumns.vue'
import EditorPage from '@/components/compendium/editor/EditorPage.vue'
import { TEMPLES_PATH } from '@/components/compendium/paths'
import ConfirmSheet from '@/components/gm/parts/ConfirmSheet.vue'
import { useGmWords } from '@/components/gm/parts/words'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useEasel } from './easel'
import { useEdited } from './edited'
import { type TempleSource, useTempleEditor } from './editorState'
import MapPanel from './MapPanel.vue'
import RemarkList from './RemarkList.vue'
import { marksOf, useReviewWords } from './reviewWords'
import RiddleFields from './RiddleFields.vue'
import RivalSheet from './RivalSheet.vue'
import TempleFields from './TempleFields.vue'
import TestRun from './TestRun.vue'
import VerdictBar from './VerdictBar.vue'

const { source } = defineProps<{ source: TempleSource }>()

const { t } = useI18n()
const reviewWords = useReviewWords()
const words = useGmWords()

const { draft, life, verdict, asDraft, onRival } = useTempleEditor(source)
const easel = useEasel(draft)
const edited = useEdited(source.templeId)
const map = useTemplateRef('map')
const remarks = useTemplateRef('remarks')

/** Counts the tries of a test run, and is 0 when there is none. */
const run = ref(0)
const marks = computed(() => marksOf(verdict.value))
const holders = source.first.heroIds
const has = (kind: string): boolean => draft.value.rooms.some((room) => room.kind === kind)
</script>

<template>
  <EditorPage
    v-show="!run"
    :title="t(edited ? 'creator.edit' : 'creator.new')"
    :back="TEMPLES_PATH"
    :life="life"
    :edited="edited"
  >
    <template #actions>
      <CalmButton
        class="step"
        :aria-label="t('app.undo')"
        :disabled="!easel.canUndo.value"
        @click="easel.undo"
      >
        <IconUndo aria-hidden="true" />
      </CalmButton>
      <CalmButton
        class="step"
        :aria-label="t('creator.redo')"
        :disabled="!easel.canRedo.value"
        @click="easel.redo"
      >
        <IconRedo aria-hidden="true" />
      </CalmButton>
    </template>
    <div class="stack">
      <MapPanel ref="map" :easel="easel" :theme="draft.theme" :marks="marks" />
      <div v-if="verdict.remarks.length > 0" ref="remarks" tabindex="-1">
        <RemarkList :remarks="verdict.remarks" :plan="draft" @show-room="map?.showRoom($event)" />
      </div>
      <EditorColumns>
        <TempleFields v-model="draft" :temple-id="source.templeId" />
        <RiddleFields v-model="draft.riddles" :has-room="has('puzzle')" />
      </EditorColumns>
    </div>
    <template #notice>
      <VerdictBar
        :verdict="verdict"
        :plan="draft"
        @show-room="map?.showRoom($event)"
        @show-remarks="remarks?.focus()"
      />
    </template>
    <template #buttons>
      <CalmButton :disabled="!has('entrance')" @click="run = 1">
        <IconPlay aria-hidden="true" />{{ t('creator.test.start') }}
      </CalmButton>
    </template>
  </EditorPage>
  <TestRun v-if="run" :key="run" :draft="draft" @again="run++" @end="run = 0" />
  <RivalSheet v-if="onRival" @answer="onRival?.($event)" />
  <ConfirmSheet
    v-if="asDraft"
    :title="t('creator.asDraft.title')"
    :confirm="t('creator.asDraft.confirm')"
    :harmless="holders.length === 0"
    @confirm="asDraft?.(true)"
    @close="asDraft?.(false)"
  >
    <p v-if="verdict.faults[0]">{{ reviewWords.fault(verdict.faults[0], draft) }}</p>
    <p class="typed">
      {{ t(`creator.asDraft.${holders.length > 0 ? 'taken' : 'new'}`, { names: words.heroes(holders) }) }}
    </p>
  </ConfirmSheet>
</template>

<style scoped>
.calm-button.step {
  padding: 0;
}
</style>
