<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'

/** One thing in a bag: its picture, its name and what it does, with a button in the slot, or else a speaker. */
defineProps<{ picture: string; name: string; text: string; badge?: string }>()
</script>

<template>
  <li class="bag-row">
    <span class="tile"><ArtPicture :id="picture" /></span>
    <span class="words typed">
      {{ name }} <b v-if="badge">{{ badge }}</b> <small>{{ text }}</small>
    </span>
    <slot><SpeakButton :text="`${name}. ${text}`" /></slot>
  </li>
</template>

<style scoped>
.bag-row {
  display: flex;
  align-items: center;
  gap: var(--s3);
  padding: var(--s2) var(--s2) var(--s3);
  border-radius: var(--r-lg);
  background: var(--row, var(--paper));
  color: var(--ink);
}
.tile {
  flex: none;
  padding: 5px;
  border-radius: var(--r-md);
  background: var(--sky-tint);
}
.tile img {
  width: 52px;
}
b {
  padding: 0 6px;
  border: 2px solid var(--ink);
  border-radius: var(--r-pill);
  background: var(--white);
  font-size: var(--text-sm);
  font-weight: inherit;
  white-space: nowrap;
}
.words {
  flex: 1;
  font-size: var(--text-lg);
}
small {
  display: block;
  color: var(--ink-soft);
  font: 500 var(--text-sm) / 1.25 var(--font-body);
}
</style>
