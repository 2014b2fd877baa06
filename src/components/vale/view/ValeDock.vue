<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useFeedbackStore } from '@/stores/feedback'
import { useVale } from '../session'
import { words } from './labels'

const ENTRIES = [
  { name: 'bag', picture: 'basket' },
  { name: 'spells', picture: 'magic-wand' },
  { name: 'pets', picture: 'paw-prints' },
  { name: 'journal', picture: 'notebook' },
  { name: 'nearby', picture: 'compass' },
] as const

const feedback = useFeedbackStore()
const { open } = useVale()

function show(name: (typeof ENTRIES)[number]['name']): void {
  feedback.play('tap')
  open({ name })
}
</script>

<template>
  <nav class="night" :aria-label="words('dock.title')">
    <button v-for="{ name, picture } in ENTRIES" :key="name" type="button" @click="show(name)">
      <span><ArtPicture :id="picture" /></span>{{ words(`dock.${name}`) }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  align-self: center;
  width: min(100%, 520px);
  margin-bottom: var(--s1);
  padding-inline: var(--s1);
  border-radius: var(--r-lg);
  pointer-events: auto;
}
button {
  display: grid;
  flex: 1;
  justify-items: center;
  min-width: var(--target-kid);
  min-height: var(--target-kid);
  padding-bottom: var(--s1);
  border-radius: var(--r-md);
  font: 600 clamp(0.9rem, 2.2vmin, 1.1rem) / 1.2 var(--font-display);
}
span {
  display: grid;
  place-items: center;
  width: clamp(52px, 8vmin, 64px);
  aspect-ratio: 1;
  margin-top: -12px;
  border: 3px solid var(--night);
  border-radius: 50%;
  background: var(--paper);
  transition: translate var(--t-press);
}
button:active span {
  translate: 0 4px;
}
img {
  width: 74%;
}
</style>
