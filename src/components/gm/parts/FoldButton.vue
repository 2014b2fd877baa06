<script setup lang="ts">
import IconCaret from '~icons/ph/caret-down-bold'

/** The heading of a section that is drawn only while it is open. */
defineProps<{ label: string; hint?: string }>()
const isOpen = defineModel<boolean>({ required: true })
</script>

<template>
  <h2>
    <button type="button" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <span class="words">
        {{ label }}
        <span v-if="hint" class="soft">{{ hint }}</span>
      </span>
      <IconCaret class="caret" aria-hidden="true" />
    </button>
  </h2>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: var(--s2);
  width: 100%;
  min-height: var(--target);
  padding-inline: var(--s1) var(--s3);
  border-radius: var(--r-sm);
  font-weight: 500;
  text-align: start;
}
.words {
  display: grid;
  flex: 1;
}
.soft {
  font-weight: 400;
}
[aria-expanded='true'] .caret {
  rotate: 180deg;
}
</style>
