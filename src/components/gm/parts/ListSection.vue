<script setup lang="ts">
/** A small heading over one part of a page, with room for a button beside it and a tip below. */
defineProps<{ title: string; tip?: string }>()
</script>

<template>
  <section class="list-section">
    <div class="head">
      <h2>{{ title }}</h2>
      <slot name="action" />
    </div>
    <slot />
    <p v-if="tip" class="soft tip">{{ tip }}</p>
  </section>
</template>

<style scoped>
.list-section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s2);
}
.head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--s2);
  padding: var(--s1) 0 0 var(--s1);
}
h2 {
  font-weight: 500;
}
.soft.tip {
  padding-inline: var(--s1);
  font-size: var(--text-xs);
}
</style>
