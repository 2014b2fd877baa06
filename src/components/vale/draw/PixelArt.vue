<script setup lang="ts">
import { computed } from 'vue'
import { DRAWING_SIZE } from '@/model/vale/terms'
import { pixelShapes } from '../art/pixels'

/** A drawing on a chequered ground, so that white can be told from clear. */
const { pixels } = defineProps<{ pixels: string }>()
const shapes = computed(() => pixelShapes(pixels))
</script>

<template>
  <svg :viewBox="`0 0 ${DRAWING_SIZE} ${DRAWING_SIZE}`" shape-rendering="crispEdges" aria-hidden="true">
    <path v-for="shape in shapes" :key="shape.fill" v-bind="shape" />
    <slot />
  </svg>
</template>

<style scoped>
:where(svg) {
  display: block;
  flex: none;
  aspect-ratio: 1;
  border-radius: 6px;
  background: repeating-conic-gradient(#e4def2 0 25%, #efebf8 0 50%) 0 0 / 12.5% 12.5%;
}
</style>
