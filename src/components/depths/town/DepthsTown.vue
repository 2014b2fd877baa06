<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import PlayNote from '@/components/play/PlayNote.vue'
import PlayScreen from '@/components/play/PlayScreen.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { useFeedbackStore } from '@/stores/feedback'
import DelverBar from '../explore/DelverBar.vue'
import { useDelve } from '../session'
import { useLines } from '@/components/play/lines'
import SquareScene from './art/SquareScene.vue'
import { noteOnArrival } from './notes'
import PlacePanel from './PlacePanel.vue'
import type { Door } from './places'
import TownSquare from './TownSquare.vue'

const emit = defineEmits<{ sheet: []; menu: []; leave: [] }>()

const { t } = useI18n()
const { text } = useLines()
const { game, transcript, move } = useDelve()
const feedback = useFeedbackStore()
const visited = ref<Door>()
const note = computed(() => game.value && noteOnArrival(game.value, transcript.value))

// The button that led here is gone, and the focus with it.
const heading = useTemplateRef('heading')
onMounted(() => heading.value?.focus({ preventScroll: true }))

function visit(place: Door): void {
  feedback.play('tap')
  visited.value = place
}

async function goDown(): Promise<void> {
  if (await move({ type: 'go-down' })) feedback.play('run')
}
</script>

<template>
  <PlayScreen :covered="Boolean(visited)">
    <template #scene><SquareScene /></template>
    <div v-if="game && note" class="depths-town" data-testid="depths-town">
      <h1 ref="heading" class="visually-hidden" tabindex="-1">{{ t('depthsTown.title') }}</h1>
      <DelverBar @sheet="emit('sheet')" @menu="emit('menu')" @leave="emit('leave')" />
      <PlayNote
        :picture="note.picture"
        :text="note.lines.map(text).join(' ')"
        role="status"
        data-testid="town-note"
      />
      <TownSquare class="square" :game="game" @visit="visit" />
      <PlayButton class="down" tone="action" picture="ladder" data-testid="go-down" @click="goDown">
        {{ t('depthsTown.goDown', { n: game.run.floor.number }) }}
      </PlayButton>
    </div>
    <template #over>
      <PlacePanel v-if="game && visited" :game="game" :place="visited" @close="visited = undefined" />
    </template>
  </PlayScreen>
</template>

<style scoped>
.depths-town {
  display: flex;
  flex-direction: column;
  gap: var(--s2);
  height: 100%;
  padding: var(--s2) var(--s2) var(--s4);
  overflow: hidden auto;
}
.play-note {
  align-self: center;
  max-width: 46em;
  padding: 0.3em 0.8em 0.3em 0.5em;
  border-radius: var(--r-md);
  font-size: clamp(var(--text-sm), 2.4vmin, var(--text-lg));
  font-weight: 500;
}
.square {
  flex: 1;
  font-size: clamp(var(--text-md), 2.8vmin, var(--text-xl));
}
.down {
  position: sticky;
  bottom: 0;
  flex: none;
  align-self: center;
  outline-color: var(--white);
}
@media (min-width: 760px) {
  .depths-town {
    gap: var(--s3);
    padding: var(--s3) var(--s4) var(--s5);
  }
}
</style>
