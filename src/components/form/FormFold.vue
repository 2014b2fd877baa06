<script setup lang="ts">
import IconCaret from '~icons/ph/caret-down-bold'

/** Rare fields, folded under a line that sums them up. `AppForm` opens a fold that holds a problem. */
defineProps<{ label: string; summary?: string }>()
</script>

<template>
  <details>
    <summary>
      <span class="label">{{ label }}</span>
      <span class="soft typed now">{{ summary }}</span>
      <IconCaret class="caret" aria-hidden="true" />
    </summary>
    <div class="stack inside"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  display: flex;
  align-items: center;
  gap: var(--s2);
  min-height: var(--target);
  border-radius: var(--r-sm);
  list-style: none;
  cursor: pointer;
}
summary::-webkit-details-marker {
  display: none;
}
.label {
  flex: none;
  font-weight: 500;
}
.now {
  flex: 1;
  text-align: end;
}
.caret {
  color: var(--accent);
  font-size: var(--text-sm);
}
[open] > summary .caret {
  rotate: 180deg;
}
.inside {
  padding-block: var(--s1) var(--s3);
}
</style>
