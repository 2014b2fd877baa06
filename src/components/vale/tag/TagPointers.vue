<script setup lang="ts">
import { shallowRef, useTemplateRef } from 'vue'
import type { Figure } from '@/services/vale/scene'
import { useFrames } from '@/stores/vale'
import { type Edge, edgeFor } from './edges'
import PlayerFace from './PlayerFace.vue'
import type { Playmates } from './playmates'

/** A phone shows only part of the green, so faces at its edges point to the players who matter. Nearby says the same. */
const { playmates, isIt } = defineProps<{ playmates: Playmates; isIt: boolean }>()
const emit = defineEmits<{ choose: [figure: Figure] }>()

const EVERY_MS = 100

const field = useTemplateRef('field')
const pointers = shallowRef<(Edge & { figure: Figure })[]>([])
let sinceMs = EVERY_MS

useFrames((_, ms) => {
  sinceMs += ms
  if (sinceMs < EVERY_MS || !field.value) return
  sinceMs = 0
  const box = field.value.getBoundingClientRect()
  pointers.value = playmates.watched().flatMap(({ figure, x, y }) => {
    const edge = edgeFor({ x: x - box.left, y: y - box.top }, box)
    return edge ? [{ ...edge, figure }] : []
  })
})
</script>

<template>
  <div ref="field" class="pointers" :class="{ chasing: isIt }" aria-hidden="true">
    <span
      v-for="{ figure, x, y, turn } in pointers"
      :key="figure.id"
      class="pointer"
      :style="{ translate: `${x}px ${y}px`, '--turn': `${turn}rad` }"
      @pointerdown="emit('choose', figure)"
    >
      <PlayerFace :id="figure.id" class="who" />
    </span>
  </div>
</template>

<style scoped>
.pointers {
  position: absolute;
  inset: 0;
  --ring: #d12c58;
}
.chasing {
  --ring: var(--ink);
}
.pointer {
  position: absolute;
  top: -32px;
  left: -32px;
  padding: 8px;
  transition: translate 100ms linear;
}
.chasing .pointer {
  pointer-events: auto;
  touch-action: none;
}
.pointer::before {
  content: '';
  position: absolute;
  inset: 5px;
  border-radius: 50% 0 50% 50%;
  background: var(--ring);
  rotate: calc(var(--turn) + 45deg);
}
.who {
  position: relative;
  height: 48px;
  padding: 4px;
  border-radius: 50%;
  background: var(--white);
}
</style>
