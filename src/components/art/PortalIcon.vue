<script setup lang="ts">
import { useId } from 'vue'

const id = useId()
</script>

<template>
  <svg viewBox="0 0 64 64" aria-hidden="true">
    <radialGradient :id="id">
      <stop stop-color="#fff" />
      <stop offset=".45" stop-color="#7fe7ff" />
      <stop offset="1" stop-color="#7a4fe0" />
    </radialGradient>
    <path d="M7 58V28a25 25 0 0 1 50 0v30z" fill="#d8ccf5" />
    <path d="M15 58V28a17 17 0 0 1 34 0v30z" :fill="`url(#${id})`" />
    <path d="M7 42h8M49 42h8M7 28h8M49 28h8M14 10l6 6M50 10l-6 6" stroke="#9a87cf" stroke-width="2" />
    <path
      d="M32 36a3 3 0 0 1 6 0a7 7 0 0 1-14 0a10 10 0 0 1 19-4"
      fill="none"
      stroke="#5b34d1"
      stroke-width="2.5"
      stroke-linecap="round"
    />
    <rect x="3" y="55" width="58" height="7" rx="3" fill="#a996dd" />
    <path d="M32 0l6 6-6 7-6-7z" fill="#ffcb2e" />
  </svg>
</template>

<style scoped>
:where(svg) {
  display: block;
  width: 100%;
}
</style>
