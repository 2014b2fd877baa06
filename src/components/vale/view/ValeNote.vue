<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import type { Note } from './notes'

defineProps<{ note: Note | null }>()
</script>

<template>
  <div class="notes" role="status">
    <div v-if="note" :key="note.text" class="note" data-testid="vale-note">
      <ArtPicture :id="note.picture" />
      <p class="typed">{{ note.text }}</p>
      <SpeakButton class="speak" :text="note.text" />
    </div>
  </div>
</template>

<style scoped>
.notes {
  position: relative;
}
.note {
  display: flex;
  align-items: center;
  gap: var(--s2);
  width: fit-content;
  max-width: 560px;
  min-height: var(--target-kid);
  margin: var(--s1) auto 0;
  padding: var(--s1) var(--s2) var(--s1) var(--s3);
  border-radius: var(--r-lg);
  background: var(--paper);
  box-shadow: 0 5px 0 var(--paper-edge);
  color: var(--ink);
  font: 500 clamp(1rem, 2.6vmin, var(--text-lg)) / 1.2 var(--font-display);
  word-spacing: 0.08em;
  animation: pop var(--t-pop) var(--ease-pop);
}
img {
  width: 2.4em;
}
.speak {
  pointer-events: auto;
}
@keyframes pop {
  from {
    scale: 0.7;
  }
}
</style>
