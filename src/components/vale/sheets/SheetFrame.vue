<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import IconBack from '~icons/ph/arrow-fat-left-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import SheetTitle from '@/components/play/SheetTitle.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Speech } from '../talk/conversation'
import { text, words } from './words'

const { title, speech, isCard } = defineProps<{
  title: string
  picture: string
  spoken: string
  /** What the last move said. It stays in sight, above the buttons. */
  speech?: Speech | null
  /** One thing's card is open, so there is a way back to the tiles. */
  isCard?: boolean
}>()
defineEmits<{ close: []; back: [] }>()
defineSlots<{ default: () => unknown; buttons?: () => unknown }>()

const said = computed(() => speech?.lines.map(text).join(' '))

const page = useTemplateRef('page')
async function toTop(): Promise<void> {
  await nextTick()
  if (page.value?.parentElement) page.value.parentElement.scrollTop = 0
}

watch(() => title, toTop)
watch(
  () => isCard,
  () => {
    // The button that was pressed is about to go, and the keyboard's place with it.
    page.value?.focus({ preventScroll: true })
    if (isCard) void toTop()
  },
)
</script>

<template>
  <AppSheet :label="title" mood="play" lang="en" @close="$emit('close')">
    <div class="top"><SheetTitle :picture :title :spoken /></div>
    <div ref="page" class="page" role="group" :aria-label="title" tabindex="0"><slot /></div>
    <template #footer>
      <div role="status">
        <div v-if="said" :key="said" class="reply night" data-testid="sheet-reply">
          <ArtPicture :id="speech?.isGlad ? 'sparkles' : 'speech-balloon'" :size="36" />
          <p class="typed">{{ said }}</p>
          <SpeakButton :text="said" />
        </div>
      </div>
      <div class="play-buttons">
        <PlayButton v-if="isCard" @click="$emit('back')">
          <IconBack aria-hidden="true" />{{ words('back') }}
        </PlayButton>
        <slot name="buttons" />
      </div>
    </template>
  </AppSheet>
</template>

<style scoped>
.top {
  position: sticky;
  z-index: 1;
  top: calc(-1 * var(--s5));
  display: flow-root;
  margin: calc(-1 * var(--s5)) calc(-1 * var(--s4)) var(--s1);
  padding: var(--s5) var(--s4) 0;
  background: var(--paper);
}
.page {
  /* The display font kerns a space almost away before a V, as in "the Village". */
  word-spacing: 0.08em;
  border-radius: var(--r-md);
}
/* What the keyboard moves to must not hide under the title. */
.page :deep(button) {
  word-spacing: inherit;
  scroll-margin: 96px 0 var(--s3);
}
.reply {
  display: flex;
  align-items: center;
  gap: var(--s2);
  min-height: var(--target-kid);
  margin-bottom: var(--s3);
  padding-left: var(--s3);
  border-radius: var(--r-md);
  box-shadow: none;
  animation: pop var(--t-pop) var(--ease-pop);
}
p {
  flex: 1;
  padding-block: var(--s1);
  font: 500 clamp(1rem, 4vw, var(--text-lg)) / 1.2 var(--font-display);
}
.play-buttons > :deep(button) {
  padding-inline: var(--s2);
  font-size: clamp(var(--text-lg), 5vw, var(--text-xl));
}
@keyframes pop {
  from {
    scale: 0.9;
  }
}
</style>
