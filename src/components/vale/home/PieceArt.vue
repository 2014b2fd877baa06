<script setup lang="ts">
import { computed } from 'vue'
import { creationOf } from '@/services/vale/home/footprint'
import { drawPiece } from '../art/furniture'
import { drawPixels } from '../art/pixels'
import { useVale } from '../session'

/** A piece's picture, fitted into a square. */
const { piece } = defineProps<{ piece: string }>()

const { game } = useVale()
const pixels = computed(() => creationOf(piece, game.value.creations)?.pixels)
const drawing = computed(() => (pixels.value ? drawPixels(pixels.value, 1) : drawPiece(piece, 0, false)))
</script>

<template>
  <svg :viewBox="drawing.box.join(' ')" aria-hidden="true">
    <path v-for="(shape, index) in drawing.shapes" :key="index" v-bind="shape" />
  </svg>
</template>

<style scoped>
:where(svg) {
  flex: none;
  width: 56px;
  aspect-ratio: 1;
  stroke-width: 3.5;
  stroke-linejoin: round;
  stroke-linecap: round;
}
</style>
