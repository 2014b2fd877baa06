<script setup lang="ts">
import type { Component } from 'vue'

export interface Mark {
  icon: Component
  tone: 'good' | 'warn' | 'bad' | 'accent' | 'text-soft'
}

defineProps<Mark>()
</script>

<template>
  <span class="state-mark" :style="{ color: `var(--${tone})` }">
    <component :is="icon" aria-hidden="true" />
    <span class="typed"><slot /></span>
  </span>
</template>

<style scoped>
.state-mark {
  display: inline-flex;
  gap: var(--s1);
  max-width: 100%;
  font-size: var(--text-xs);
  line-height: 1.25;
}
</style>
