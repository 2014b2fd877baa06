<script setup lang="ts">
import { computed } from 'vue'
import IconBarred from '~icons/ph/lock-simple-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { Move } from '@/services/depths/moves'
import { whyNot } from '@/services/depths/play'
import { useDelve } from '../../session'
import { useLines } from '@/components/play/lines'

/** A pictured move. One that the rules would refuse stays in view, and says why. */
const { move } = defineProps<{ move: Move; picture: string; title: string; isNext?: boolean }>()
const emit = defineEmits<{ move: [move: Move] }>()

const { game } = useDelve()
const { text } = useLines()
const refusal = computed(() => game.value && whyNot(game.value, move))
</script>

<template>
  <button
    class="deed"
    :class="{ next: isNext && !refusal }"
    type="button"
    :aria-disabled="Boolean(refusal)"
    @click="refusal || emit('move', move)"
  >
    <span class="tile"><ArtPicture :id="picture" /></span>
    <span class="words">
      <b>{{ title }}</b>
      <slot />
      <span v-if="refusal" class="why"><IconBarred aria-hidden="true" />{{ text(refusal) }}</span>
    </span>
  </button>
</template>

<style scoped>
.deed {
  display: flex;
  align-items: center;
  gap: 0.6em;
  min-height: var(--target-kid);
  padding: 0.4em;
  border-radius: var(--r-md);
  background: var(--white);
  box-shadow:
    inset 0 0 0 2px var(--paper-edge),
    0 4px 0 var(--paper-edge);
  text-align: start;
  transition: translate var(--t-press);
}
.next {
  box-shadow:
    inset 0 0 0 4px var(--action),
    0 4px 0 var(--sun-lip);
  --tile: var(--action);
}
.deed[aria-disabled='false']:active {
  translate: 0 4px;
}
.tile {
  flex: none;
  padding: 0.35em;
  border-radius: var(--r-sm);
  background: var(--tile, var(--sky-tint));
}
.tile img {
  width: 2.6em;
}
.words {
  display: grid;
  justify-items: start;
  gap: 0.2em;
  min-width: 0;
  font-size: 0.875em;
  font-weight: 500;
}
b {
  font-size: 1.2em;
  font-weight: 600;
}
.why {
  display: flex;
  gap: 0.25em;
  color: var(--berry-deep);
}
.deed[aria-disabled='true'] {
  background: var(--paper-2);
  box-shadow: none;
  cursor: default;
  --tile: var(--paper);
}
.deed[aria-disabled='true'] .tile img {
  filter: grayscale(0.7);
}
</style>
