<script setup lang="ts">
import type { Component } from 'vue'

/** An icon over a word, narrow enough for two to share a row on a phone. */
defineProps<{ icon: Component; tone?: 'good' | 'accent' }>()
</script>

<template>
  <button class="row-button" :class="tone" type="button">
    <component :is="icon" class="icon" aria-hidden="true" />
    <slot />
  </button>
</template>

<style scoped>
.row-button {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 56px;
  min-height: 52px;
  padding-inline: 6px;
  border-radius: 14px;
  color: var(--text-soft);
  font-size: var(--text-xs);
  white-space: nowrap;
  transition: scale var(--t-press);
}
.row-button:active {
  scale: 0.95;
}
.icon {
  font-size: var(--text-md);
}
.good {
  background: var(--good-tint);
  color: var(--good);
  font-weight: 500;
}
.accent {
  min-width: 68px;
  background: var(--accent-tint);
  color: var(--accent);
  font-weight: 500;
}
@container (min-width: 600px) {
  .row-button {
    flex-direction: row;
    gap: 6px;
    min-height: var(--target);
    padding-inline: var(--s3);
    font-size: var(--text-sm);
  }
}
</style>
