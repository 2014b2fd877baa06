<script setup lang="ts">
defineProps<{ who: string; when: string }>()
</script>

<template>
  <span class="byline">
    <bdi>{{ who }}</bdi> <span>{{ when }}</span>
  </span>
</template>

<style scoped>
.byline {
  display: flex;
  flex-wrap: wrap;
  column-gap: 6px;
  max-width: 100%;
}
bdi {
  color: var(--text);
}
</style>
