<script setup lang="ts">
import { computed, ref } from 'vue'
import { DRAWING_SIZE } from '@/model/vale/terms'
import { colourAt, columnOf, pixelAt, rowOf, strokeBetween } from '@/services/vale/drawings/pixels'
import { PALETTE } from '../art/pixels'
import PixelArt from './PixelArt.vue'
import { drawWords } from './words'

const { pixels } = defineProps<{ pixels: string; isMirrored: boolean }>()
const emit = defineEmits<{ start: [pixel: number]; drag: [pixels: number[]] }>()

const STEPS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
const MIDDLE = DRAWING_SIZE / 2

const cursor = ref(pixelAt(MIDDLE, MIDDLE))
const byKeys = ref(false)
/** A resting palm is a second pointer. */
let finger: number | null = null

const told = computed(() =>
  drawWords('cursor', {
    across: columnOf(cursor.value) + 1,
    down: rowOf(cursor.value) + 1,
    colour: `@valeDraw.colours.${PALETTE[colourAt(pixels, cursor.value) - 1]?.name ?? 'clear'}`,
  }),
)

function under({ currentTarget, clientX, clientY }: PointerEvent): number {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect()
  return pixelAt(((clientX - left) / width) * DRAWING_SIZE, ((clientY - top) / height) * DRAWING_SIZE)
}

function press(event: PointerEvent): void {
  if (finger !== null || event.button !== 0) return
  finger = event.pointerId
  ;(event.currentTarget as Element).setPointerCapture(finger)
  byKeys.value = false
  cursor.value = under(event)
  emit('start', cursor.value)
}

function drag(event: PointerEvent): void {
  if (event.pointerId !== finger) return
  const from = cursor.value
  cursor.value = under(event)
  if (cursor.value !== from) emit('drag', strokeBetween(from, cursor.value))
}

function lift({ pointerId }: PointerEvent): void {
  if (pointerId === finger) finger = null
}

function key(event: KeyboardEvent): void {
  const step = STEPS[event.key]
  if (!step && event.key !== ' ' && event.key !== 'Enter') return
  event.preventDefault()
  byKeys.value = true
  if (step) cursor.value = pixelAt(columnOf(cursor.value) + step[0], rowOf(cursor.value) + step[1])
  if (!step || event.shiftKey) emit('start', cursor.value)
}
</script>

<template>
  <!-- Touches stop here, or a stroke downwards would drag the sheet shut. -->
  <div
    class="pixel-board"
    role="application"
    tabindex="0"
    :aria-label="drawWords('board')"
    @pointerdown="press"
    @pointermove="drag"
    @lostpointercapture="lift"
    @keydown="key"
    @touchstart.stop.passive
    @mousedown.stop
    @contextmenu.prevent
  >
    <PixelArt :pixels="pixels">
      <path v-if="isMirrored" class="mirror" :d="`M${MIDDLE} 0V${DRAWING_SIZE}`" />
      <g class="cursor" :transform="`translate(${columnOf(cursor)} ${rowOf(cursor)})`">
        <rect width="1" height="1" stroke="#fff" stroke-width="0.36" />
        <rect width="1" height="1" stroke="currentColor" stroke-width="0.16" />
      </g>
    </PixelArt>
    <span class="visually-hidden" role="status">{{ byKeys ? told : '' }}</span>
  </div>
</template>

<style scoped>
.pixel-board {
  position: relative;
  border-radius: 6px;
  outline: 3px solid var(--ink);
  cursor: crosshair;
  touch-action: none;
  user-select: none;
}
svg {
  width: 100%;
}
.mirror {
  stroke: var(--grape-deep);
  stroke-width: 0.12;
  stroke-dasharray: 0.5;
}
.cursor {
  display: none;
  fill: none;
}
.pixel-board:focus-visible .cursor {
  display: block;
}
</style>
