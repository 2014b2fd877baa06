<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'

/** `mark` is a small picture that says what `text` says. `note` is a grown-up's own words. */
defineProps<{ picture: string; title: string; text?: string; mark?: string; note?: string }>()

const { t } = useI18n()
</script>

<template>
  <li class="town-row">
    <ArtPicture :id="picture" class="tile" />
    <div class="words">
      <p class="typed">{{ title }}</p>
      <p v-if="text" class="text"><ArtPicture v-if="mark" :id="mark" />{{ text }}</p>
      <p v-if="note" class="text typed">{{ t('sheet.note', { note }) }}</p>
    </div>
    <slot />
  </li>
</template>

<style scoped>
.town-row {
  display: flex;
  align-items: center;
  gap: clamp(8px, 1.6vmin, 12px);
  padding: var(--s2) var(--s3) var(--s2) var(--s2);
  border-radius: 20px;
  background: var(--paper);
  color: var(--ink);
}
.town-row :deep(:focus-visible) {
  outline-color: var(--ink);
}
.tile {
  width: clamp(50px, 8vmin, 64px);
  padding: 5px;
  border-radius: 14px;
  background: var(--sky-tint);
}
.words {
  display: grid;
  flex: 1;
  gap: 2px;
  min-width: 0;
  font-size: clamp(1.05rem, 2.6vmin, var(--text-lg));
}
.text {
  display: flex;
  align-items: center;
  gap: var(--s1);
  color: var(--ink-soft);
  font: 500 var(--text-sm) / 1.25 var(--font-body);
}
.text img {
  width: 1.5em;
}
</style>
