<script setup lang="ts">
import TalkTile from '../talk/TalkTile.vue'

defineProps<{ label: string; picture: string; count: number }>()
</script>

<template>
  <TalkTile class="count-tile" :label :picture>
    <b>{{ count }}</b>
  </TalkTile>
</template>

<style scoped>
.count-tile {
  position: relative;
}
b {
  position: absolute;
  top: -4px;
  right: -2px;
  min-width: 32px;
  padding: 3px 6px;
  border: 2px solid var(--white);
  border-radius: var(--r-pill);
  background: var(--grape-deep);
  color: var(--white);
  font-size: 1.1rem;
  font-weight: 600;
}
</style>
