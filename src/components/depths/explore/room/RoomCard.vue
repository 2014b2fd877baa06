<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import SpeakButton from '@/components/play/SpeakButton.vue'
import { roomKey } from '@/services/depths/explore/roomWords'
import type { Move } from '@/services/depths/moves'
import type { Game } from '@/services/depths/turn'
import { useLines } from '@/components/play/lines'
import MoveResult from '../MoveResult.vue'
import type { Result } from '../results'
import RoomDeeds from './RoomDeeds.vue'
import RoomWays from './RoomWays.vue'

const { game, result } = defineProps<{ game: Game; result: Result | null }>()
const emit = defineEmits<{ move: [move: Move] }>()

const { t } = useI18n()
const { text } = useLines()
const key = computed(() => roomKey(game.run.floor, game.run.floor.at))
const spoken = computed(() =>
  [`${t(`${key.value}.name`)}.`, t(`${key.value}.text`), ...(result?.lines.map(text) ?? [])].join(' '),
)

const card = useTemplateRef('card')
const outcome = useTemplateRef('outcome')
watch(
  [() => `${game.run.floor.number}.${game.run.floor.at}`, () => game.run.logged],
  ([room], [before]) => {
    if (room !== before) card.value?.scrollIntoView({ block: 'start' })
    else outcome.value?.scrollIntoView({ block: 'nearest' })
    // The button that was pressed has often gone, and the keyboard would start again from the top.
    if (document.activeElement === document.body) card.value?.focus({ preventScroll: true })
  },
  { flush: 'post' },
)
</script>

<template>
  <section ref="card" class="room-card" tabindex="-1" :aria-label="t(`${key}.name`)" data-testid="room">
    <header>
      <SpeakButton class="speak" :text="spoken" />
      <h1 data-testid="room-name">{{ t(`${key}.name`) }}</h1>
      <p>{{ t(`${key}.text`) }}</p>
    </header>
    <div v-if="result" ref="outcome" class="outcome">
      <MoveResult :key="game.run.logged" :result="result" />
    </div>
    <RoomDeeds :run="game.run" @move="emit('move', $event)" />
    <RoomWays :game="game" @move="emit('move', $event)" />
  </section>
</template>

<style scoped>
.room-card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--s3);
  padding: 0.65em 0.65em 1em;
  outline: 0;
}
header {
  padding-inline: 0.25em;
}
.speak {
  float: right;
  margin: -8px -10px 0 0;
}
h1 {
  font-size: 1.35em;
}
p {
  margin-top: 0.15em;
  color: var(--ink-soft);
  font-weight: 500;
  line-height: 1.25;
}
.outcome {
  scroll-margin: var(--s3);
}
</style>
