<script setup lang="ts">
import IconChosen from '~icons/ph/check-bold'
import { useFeedbackStore } from '@/stores/feedback'
import { PALETTE } from '../art/pixels'
import { drawWords } from './words'

defineProps<{ chosen: number }>()
const emit = defineEmits<{ choose: [colour: number] }>()

const feedback = useFeedbackStore()

function choose(colour: number): void {
  feedback.play('tap')
  emit('choose', colour)
}
</script>

<template>
  <div class="pots" role="group" :aria-label="drawWords('palette')" @touchstart.stop.passive>
    <button
      v-for="{ colour, name, fill } in PALETTE"
      :key="name"
      type="button"
      :aria-label="drawWords(`colours.${name}`)"
      :aria-pressed="colour === chosen"
      @click="choose(colour)"
    >
      <span :style="{ background: fill }"><IconChosen v-if="colour === chosen" aria-hidden="true" /></span>
    </button>
  </div>
</template>

<style scoped>
.pots {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  justify-items: center;
}
button,
span {
  display: grid;
  place-items: center;
  border-radius: 50%;
}
button {
  width: var(--target-kid);
  height: var(--target-kid);
}
span {
  width: 50px;
  height: 50px;
  border: 3px solid var(--ink);
  transition: scale var(--t-pop) var(--ease-pop);
}
[aria-pressed='true'] span {
  scale: 1.2;
}
svg {
  padding: 3px;
  border-radius: 50%;
  background: var(--white);
  font-size: var(--text-lg);
}
/* On a short screen they slide. Half of the last in sight shows that there are more. */
@media (max-height: 799px) and (max-width: 699px) {
  .pots {
    grid-template-columns: repeat(15, 1fr);
    margin-inline: calc(-1 * var(--s4));
    overflow-x: auto;
  }
}
</style>
