<script setup lang="ts">
import { computed } from 'vue'
import { linesOf } from '@/content/vale/hexagrams'

const { hexagram } = defineProps<{ hexagram: number }>()

/** The first line is at the bottom. */
const path = computed(() =>
  linesOf(hexagram)
    .map((isWhole, place) => `M0 ${22.25 - place * 4.2}${isWhole ? 'h24' : 'h9.5m5 0h9.5'}`)
    .join(''),
)
</script>

<template>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path :d="path" stroke="currentColor" stroke-width="2.5" />
  </svg>
</template>
