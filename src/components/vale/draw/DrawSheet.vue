<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import IconGallery from '~icons/ph/images-fill'
import IconChange from '~icons/ph/pencil-fill'
import IconBin from '~icons/ph/trash-fill'
import SheetTitle from '@/components/play/SheetTitle.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { MOST_DRAWINGS } from '@/services/vale/drawings/actions'
import type { DrawingRow } from '@/services/vale/drawings/standing'
import { useFeedbackStore } from '@/stores/feedback'
import ToolButton from '../home/ToolButton.vue'
import { useDraft } from './draft'
import DrawingCard from './DrawingCard.vue'
import DrawingGallery from './DrawingGallery.vue'
import { aboutExhibit, useGallery } from './gallery'
import PixelEditor from './PixelEditor.vue'
import { drawWords } from './words'

const emit = defineEmits<{ close: [] }>()

const feedback = useFeedbackStore()
const exhibits = useGallery()
const { artwork, id, usualName, trouble, ...draft } = useDraft()

const view = ref<'gallery' | 'board' | 'card' | 'bin'>(exhibits.value.length > 0 ? 'gallery' : 'board')
const exhibit = computed(() => exhibits.value.find(({ drawing }) => drawing.id === id.value))
const isFull = computed(() => exhibits.value.length >= MOST_DRAWINGS)
const canSend = computed(() => ['draft', 'sent-back'].includes(exhibit.value?.standing ?? ''))
const title = computed(() => drawWords(`titles.${view.value}`))
const about = computed(() => {
  if (view.value === 'bin') return drawWords(exhibit.value?.isShared ? 'bin.askApproved' : 'bin.ask')
  return view.value === 'card' ? aboutExhibit(exhibit.value) : drawWords(`spoken.${view.value}`)
})

async function show(next: typeof view.value, drawing?: DrawingRow): Promise<void> {
  await draft.open(drawing)
  view.value = next
}
async function finish(): Promise<void> {
  if (await draft.save()) view.value = 'card'
}
async function send(): Promise<void> {
  if (await draft.send()) feedback.celebrate('claim')
}
async function remove(): Promise<void> {
  if (await draft.remove()) await show('gallery')
}

// The button that had the focus goes with the view that it was in.
const page = useTemplateRef('page')
watch(
  [view, canSend],
  ([now], [before]) => (now !== before || !canSend.value) && page.value?.focus({ preventScroll: true }),
  { flush: 'post' },
)
</script>

<template>
  <AppSheet mood="play" lang="en" style="--max-width: 920px" :label="title" @close="emit('close')">
    <div ref="page" class="page" tabindex="-1">
      <SheetTitle picture="artist-palette" :title="title" :spoken="trouble || about" />
      <PixelEditor v-if="view === 'board'" v-model="artwork.pixels" />
      <DrawingGallery v-else-if="view === 'gallery'" :exhibits="exhibits" @open="show('card', $event)" />
      <DrawingCard
        v-else-if="exhibit"
        v-model:name="artwork.name"
        v-model:sort="artwork.sort"
        :exhibit="exhibit"
        :about="about"
        :usual-name="usualName"
        :is-asking="view === 'bin'"
      />
    </div>
    <template #footer>
      <p v-if="trouble" role="alert">{{ trouble }}</p>
      <div v-if="view === 'gallery'" class="buttons">
        <p v-if="isFull">{{ drawWords('refused.full', { n: MOST_DRAWINGS }) }}</p>
        <PlayButton v-else tone="action" picture="crayon" @click="show('board')">{{
          drawWords('new')
        }}</PlayButton>
      </div>
      <div v-else-if="view === 'bin'" class="buttons">
        <PlayButton picture="wastebasket" @click="remove">{{ drawWords('bin.yes') }}</PlayButton>
        <PlayButton tone="action" picture="framed-picture" @click="view = 'card'">{{
          drawWords('bin.no')
        }}</PlayButton>
      </div>
      <div v-else class="buttons">
        <ToolButton v-if="exhibits.length" :icon="IconGallery" @click="show('gallery')">{{
          drawWords('all')
        }}</ToolButton>
        <PlayButton v-if="view === 'board'" class="next" tone="action" picture="sparkles" @click="finish">{{
          drawWords('next')
        }}</PlayButton>
        <template v-else>
          <ToolButton :icon="IconChange" @click="view = 'board'">{{ drawWords('change') }}</ToolButton>
          <ToolButton :icon="IconBin" @click="view = 'bin'">{{ drawWords('remove') }}</ToolButton>
          <PlayButton v-if="canSend" class="send" tone="action" picture="love-letter" @click="send">{{
            drawWords('send')
          }}</PlayButton>
        </template>
      </div>
    </template>
  </AppSheet>
</template>

<style scoped>
.page:focus {
  outline: 0;
  box-shadow: none;
}
.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s3) var(--s2);
}
.buttons > * {
  flex: 1 1 96px;
}
.buttons > .next {
  flex-grow: 4;
}
.buttons > .send {
  flex: 3 1 280px;
}
p {
  padding-bottom: var(--s2);
  font: 600 var(--text-lg) / 1.2 var(--font-display);
  text-align: center;
}
</style>
