<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import ProgressWell from '@/components/play/ProgressWell.vue'

/** With no `all`, it is a count and not a goal. */
defineProps<{ label: string; figure: string; picture: string; n: number; all?: number }>()
</script>

<template>
  <p class="tally night">
    <ArtPicture :id="picture" :size="40" />
    <span
      >{{ label }} <b>{{ figure }}</b></span
    >
    <ProgressWell v-if="all" class="bar" :value="n" :max="all" />
  </p>
</template>

<style scoped>
.tally {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: var(--s1) var(--s2);
  padding: var(--s2);
  border-radius: var(--r-md);
  box-shadow: none;
  font: 500 var(--text-md) / 1.1 var(--font-display);
}
b {
  display: block;
  font-size: var(--text-lg);
  font-weight: 600;
}
.tally > .bar {
  grid-column: span 2;
  background: var(--night-3);
  --well: 14px;
  --fill: var(--leaf);
}
</style>
