<script setup lang="ts">
import { computed } from 'vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import PlayerFace from './PlayerFace.vue'
import { type Named, tagWords } from './words'

/** It covers nothing, so a child who doesn't want to play can simply walk on. */
const { kind, sibling } = defineProps<{ kind: 'offer' | 'invitation'; sibling: Named }>()
defineEmits<{ yes: []; no: [] }>()

const title = computed(() => tagWords(`${kind}.title`, { name: sibling.name }))
</script>

<template>
  <section :aria-label="tagWords('title')">
    <div class="question">
      <PlayerFace :id="sibling.id" />
      <p class="typed" role="alert">{{ title }}</p>
      <SpeakButton :text="title" />
    </div>
    <div class="play-buttons">
      <PlayButton tone="action" picture="running-shoe" @click="$emit('yes')">
        {{ tagWords(`${kind}.yes`) }}
      </PlayButton>
      <PlayButton picture="paw-prints" @click="$emit('no')">{{ tagWords(`${kind}.no`) }}</PlayButton>
    </div>
  </section>
</template>

<style scoped>
section {
  align-self: center;
  width: min(100%, 460px);
  padding: var(--s1) var(--s2) var(--s3);
  border-radius: var(--r-lg);
  background: var(--paper);
  box-shadow: 0 5px 0 var(--paper-edge);
  color: var(--ink);
  pointer-events: auto;
}
.question {
  display: flex;
  align-items: center;
  gap: var(--s2);
  min-height: var(--target-kid);
  margin-bottom: var(--s1);
}
p {
  flex: 1;
  font: 600 var(--text-lg) / 1.15 var(--font-display);
}
.play-buttons > button {
  padding-inline: var(--s2);
  font-size: var(--text-lg);
}
</style>
