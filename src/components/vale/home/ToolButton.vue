<script setup lang="ts">
import type { Component } from 'vue'
import PlayButton from '@/components/ui/PlayButton.vue'

/** A square button, with its picture over a small word. */
defineProps<{ icon?: Component }>()
</script>

<template>
  <PlayButton class="tool">
    <component :is="icon" v-if="icon" class="icon" aria-hidden="true" />
    <slot />
  </PlayButton>
</template>

<style scoped>
.play-button.tool {
  position: relative;
  flex-direction: column;
  gap: 1px;
  padding: 2px var(--s1);
  border-radius: var(--r-md);
  font-size: var(--text-sm);
}
.icon {
  font-size: var(--text-xl);
}
.play-button.tool[aria-pressed='true'] {
  background: var(--grape-deep);
  box-shadow: inset 0 3px 5px #00000066;
  color: var(--white);
  translate: 0 3px;
}
.tool[aria-disabled='true'] {
  opacity: 0.55;
}
</style>
