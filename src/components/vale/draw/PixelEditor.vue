<script setup lang="ts">
import { ref } from 'vue'
import IconUndo from '~icons/ph/arrow-u-up-left-bold'
import IconMirror from '~icons/ph/butterfly-fill'
import IconEraser from '~icons/ph/eraser-fill'
import IconFill from '~icons/ph/paint-bucket-fill'
import IconPencil from '~icons/ph/pencil-fill'
import { painted, regionAt, twinOf } from '@/services/vale/drawings/pixels'
import ToolButton from '../home/ToolButton.vue'
import ColourPots from './ColourPots.vue'
import PixelBoard from './PixelBoard.vue'
import { drawWords } from './words'

const TOOLS = { pencil: IconPencil, fill: IconFill, eraser: IconEraser }
const RED = 4

const pixels = defineModel<string>({ required: true })

const tool = ref<keyof typeof TOOLS>('pencil')
const colour = ref(RED)
const isMirrored = ref(false)
/** The picture before each stroke that changed it. */
const earlier = ref<string[]>([])
let isNewStroke = true

function paint(touched: number[]): void {
  const before = pixels.value
  const both = isMirrored.value ? [...touched, ...touched.map(twinOf)] : touched
  const all = tool.value === 'fill' ? both.flatMap((pixel) => regionAt(before, pixel)) : both
  const after = painted(before, all, tool.value === 'eraser' ? 0 : colour.value)
  if (after === before) return
  if (isNewStroke) earlier.value.push(before)
  isNewStroke = false
  pixels.value = after
}

function start(pixel: number): void {
  isNewStroke = true
  paint([pixel])
}

function choose(chosen: number): void {
  colour.value = chosen
  if (tool.value === 'eraser') tool.value = 'pencil'
}

function undo(): void {
  pixels.value = earlier.value.pop() ?? pixels.value
}
</script>

<template>
  <div class="editor" data-quick-taps>
    <PixelBoard
      class="board"
      :pixels="pixels"
      :is-mirrored="isMirrored"
      @start="start"
      @drag="tool !== 'fill' && paint($event)"
    />
    <div class="tools" role="group" :aria-label="drawWords('tools.label')">
      <ToolButton
        v-for="(icon, name) in TOOLS"
        :key="name"
        :icon="icon"
        :aria-pressed="tool === name"
        @click="tool = name"
      >
        {{ drawWords(`tools.${name}`) }}
      </ToolButton>
      <ToolButton :icon="IconMirror" :aria-pressed="isMirrored" @click="isMirrored = !isMirrored">{{
        drawWords('tools.mirror')
      }}</ToolButton>
      <ToolButton :icon="IconUndo" :aria-disabled="earlier.length === 0" @click="undo">{{
        drawWords('tools.undo')
      }}</ToolButton>
    </div>
    <ColourPots :chosen="tool === 'eraser' ? 0 : colour" @choose="choose" />
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s2);
  margin-bottom: calc(-1 * var(--s4));
  --rest: 480px;
}
.board {
  width: clamp(240px, 100dvh - var(--rest), 100%);
  margin-inline: auto;
}
.tools {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: clamp(2px, 0.8vw - 1px, 8px);
}
@media (max-height: 799px) {
  .editor {
    --rest: 352px;
  }
}
@media (min-width: 700px) and (orientation: landscape) {
  .editor {
    grid-template-columns: minmax(0, 1fr) 356px;
    gap: var(--s4) var(--s5);
    margin-bottom: 0;
    --rest: 240px;
  }
  .board {
    grid-row: span 2;
  }
  .tools {
    align-self: end;
  }
  .editor > :last-child {
    align-self: start;
  }
}
</style>
