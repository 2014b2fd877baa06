<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import SpeakButton from './SpeakButton.vue'

/** The top of a child's sheet. It leaves room for the sheet's close button. */
defineProps<{ picture: string; title: string; spoken?: string }>()
</script>

<template>
  <header>
    <ArtPicture :id="picture" :size="52" />
    <h2>{{ title }}</h2>
    <SpeakButton v-if="spoken" :text="spoken" />
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: var(--s2);
  min-height: var(--target-kid);
  margin: calc(-1 * var(--s4)) 60px var(--s3) 0;
}
h2 {
  flex: 1;
  font-size: clamp(var(--text-lg), 5.5vw, 1.75rem);
}
</style>
