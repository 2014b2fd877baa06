<script setup lang="ts">
import { useId } from 'vue'

const COLOURS = ['#b81e4e', '#0d5fb3', '#d98a00', '#14733a', '#5b34d1', '#a3440a', '#2b8fa3']
const WIDTHS = [26, 34, 22, 30, 38, 24, 32, 28, 36]

/** One shelf's books, side by side. The pattern repeats them over the wall. */
const BOOKS = WIDTHS.map((width, index) => ({
  x: WIDTHS.slice(0, index).reduce((sum, each) => sum + each + 3, 4),
  width,
  height: 92 + ((index * 37) % 34),
  fill: COLOURS[index % COLOURS.length],
}))

const id = useId()
</script>

<template>
  <svg class="study-scene" aria-hidden="true">
    <pattern :id="id" width="356" height="168" patternUnits="userSpaceOnUse">
      <rect width="356" height="168" fill="#24144f" />
      <g v-for="{ x, width, height, fill } in BOOKS" :key="x" :transform="`translate(${x} ${150 - height})`">
        <rect :width="width" :height="height" rx="4" :fill="fill" />
        <path
          :d="`M0 14h${width}M0 ${height - 14}h${width}`"
          stroke="#ffcb2e"
          stroke-width="3"
          opacity="0.7"
        />
      </g>
      <path d="M321 96h14v16a20 20 0 1 1-14 0z" fill="#4cc7ff" stroke="#d9f3ff" stroke-width="3" />
      <rect x="320" y="86" width="16" height="11" rx="3" fill="#dcc08e" />
      <rect y="150" width="356" height="18" fill="#7a4524" />
      <rect y="150" width="356" height="5" fill="#a8663a" />
    </pattern>
    <rect width="100%" height="100%" :fill="`url(#${id})`" />
    <rect width="100%" height="100%" fill="#24144f" opacity="0.45" />
  </svg>
</template>

<style scoped>
.study-scene {
  width: 100%;
  height: 100%;
}
</style>
