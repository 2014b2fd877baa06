<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import IconDone from '~icons/ph/check-bold'
import IconWarning from '~icons/ph/hand-palm-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useLines } from '@/components/play/lines'
import SpeakButton from '@/components/play/SpeakButton.vue'
import { useBackGesture } from '@/components/ui/backGesture'
import { pieceThings, putAway } from '@/services/vale/home/pieces'
import { useVale } from '../session'
import { useBuilding } from './building'
import HandButtons from './HandButtons.vue'
import PieceTray from './PieceTray.vue'
import ToolButton from './ToolButton.vue'
import { barWords, placeWords } from './words'

const emit = defineEmits<{ close: [] }>()

const session = useVale()
const { game } = session
const building = useBuilding(session)
const { held } = building
const { text } = useLines()

const hint = computed(() => {
  if (held.value) return held.value.whyNot ? text(held.value.whyNot) : barWords('fits')
  if (putAway(game.value).length > 0) return barWords('choose')
  return barWords(pieceThings(game.value).length > 0 ? 'allOut' : 'none')
})

const back = (): void => (held.value ? building.letGo() : emit('close'))
useBackGesture(back)

// The button that had the focus goes whenever a piece is taken up or put down.
const bar = useTemplateRef('bar')
const focus = (): void =>
  (bar.value?.querySelector<HTMLElement>('[data-first]') ?? bar.value)?.focus({ preventScroll: true })
onMounted(focus)
watch(() => !held.value, focus, { flush: 'post' })
</script>

<template>
  <section ref="bar" class="build-bar" tabindex="-1" :aria-label="barWords('title')" @keydown.esc="back">
    <header>
      <SpeakButton :text="hint" />
      <p role="status" :class="{ no: held?.whyNot }">
        <IconWarning v-if="held?.whyNot" aria-hidden="true" />
        <span v-if="held" class="visually-hidden">{{ placeWords('where', game, held.thing) }}</span>
        {{ hint }}
      </p>
      <ToolButton v-if="!held" tone="done" :icon="IconDone" @click="emit('close')">{{
        barWords('done')
      }}</ToolButton>
    </header>
    <HandButtons v-if="held" :building="building" :held="held" />
    <PieceTray v-else @take="building.take($event)">
      <ToolButton @click="session.open({ name: 'draw' })">
        <ArtPicture id="artist-palette" :size="52" />{{ barWords('draw') }}
      </ToolButton>
    </PieceTray>
  </section>
</template>

<style scoped>
.build-bar {
  width: min(100%, 760px);
  margin: auto auto 0;
  padding: var(--s1) var(--s2);
  border-radius: var(--r-lg);
  outline: 0;
  background: var(--paper);
  box-shadow: var(--shadow-card);
  color: var(--ink);
}
header {
  display: flex;
  align-items: center;
  gap: var(--s1);
  min-height: 40px;
  padding-block: 2px var(--s1);
}
p {
  display: flex;
  flex: 1;
  align-items: center;
  gap: var(--s2);
  padding-inline: var(--s1);
  font: 500 clamp(1rem, 4.4vw, var(--text-lg)) / 1.15 var(--font-display);
}
.no {
  color: var(--berry-deep);
}
svg {
  flex: none;
}
</style>
