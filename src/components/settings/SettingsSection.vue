<script setup lang="ts">
import { type Component, useId } from 'vue'

defineProps<{ title: string; icon: Component }>()
const id = useId()
</script>

<template>
  <section class="panel stack" :aria-labelledby="id">
    <h2 :id="id" class="heading"><component :is="icon" aria-hidden="true" />{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
section {
  align-content: start;
}
h2 {
  display: flex;
  align-items: center;
  gap: var(--s2);
}
h2 svg {
  color: var(--accent);
}
</style>
