<script setup lang="ts">
import type { Shape } from '../shapes'

const { width = 200, height = 200 } = defineProps<{ shapes: Shape[]; width?: number; height?: number }>()
</script>

<template>
  <svg :viewBox="`0 0 ${width} ${height}`" aria-hidden="true">
    <path v-for="(shape, index) in shapes" :key="index" v-bind="shape" />
  </svg>
</template>

<style scoped>
:where(svg) {
  width: 100%;
  overflow: visible;
  stroke-width: 3.5;
  stroke-linejoin: round;
  stroke-linecap: round;
}
</style>
