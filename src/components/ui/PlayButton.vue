<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useFeedbackStore } from '@/stores/feedback'

/** A child's button. Yellow (`action`) marks the next thing to tap, so a screen has only one. */
const { tone = 'paper' } = defineProps<{ tone?: 'action' | 'paper' | 'night' | 'done'; picture?: string }>()

const feedback = useFeedbackStore()
</script>

<template>
  <button class="play-button" :class="tone" type="button" @click="feedback.play('tap')">
    <ArtPicture v-if="picture" :id="picture" class="picture" />
    <slot />
  </button>
</template>

<style scoped>
.play-button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: var(--s2);
  min-width: var(--target-kid);
  min-height: var(--target-kid);
  padding: var(--s1) var(--s4);
  border-radius: 22px;
  font: 600 var(--text-xl) / 1.05 var(--font-display);
  transition: translate var(--t-press);
}
.play-button:active {
  translate: 0 4px;
}
.picture {
  width: 1.7em;
}
.action {
  background: var(--action);
  box-shadow: var(--shadow-action);
  color: var(--ink);
}
.paper {
  background: var(--white);
  box-shadow:
    inset 0 0 0 2px var(--paper-2),
    0 5px 0 var(--paper-edge);
  color: var(--ink);
}
.done {
  background: var(--leaf-deep);
  box-shadow:
    inset 0 3px 0 #ffffff40,
    0 5px 0 #0b4a24;
  color: var(--white);
}
</style>
