<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'

/** One line for a child on a paper plate, with a picture that says the same. */
defineProps<{ picture: string; text: string }>()
</script>

<template>
  <div class="play-note">
    <ArtPicture :id="picture" />
    <p class="typed">{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
:where(.play-note) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--s2) var(--s3);
  padding: var(--s3) var(--s4);
  border-radius: var(--r-lg);
  background: var(--paper);
  box-shadow: 0 5px 0 var(--paper-edge);
  color: var(--ink);
  font-size: clamp(1.05rem, 3vw, var(--text-xl));
}
.play-note > img {
  width: 2.2em;
}
p {
  flex: 1 1 9em;
}
</style>
