<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { Thanks } from './thanks'

defineProps<{ thanks: Thanks }>()
</script>

<template>
  <p class="thanks night">
    <ArtPicture :id="thanks.picture" />
    <span class="typed">{{ thanks.text }}</span>
  </p>
</template>

<style scoped>
.thanks {
  position: absolute;
  z-index: 5;
  inset: auto var(--s4) calc(var(--safe-bottom) + 124px);
  display: flex;
  align-items: center;
  gap: var(--s3);
  width: fit-content;
  margin-inline: auto;
  padding: var(--s3) var(--s4);
  border-color: var(--sun);
  border-radius: var(--r-xl);
  font-size: clamp(1.125rem, 3.6vw, var(--text-xl));
  pointer-events: none;
  animation: rise 420ms var(--ease-pop);
}
img {
  width: 2.8em;
  animation: land 900ms var(--ease-pop);
}
@keyframes rise {
  from {
    scale: 0.4;
  }
}
@keyframes land {
  from {
    transform: translate(25vw, -35vh) scale(3) rotate(25deg);
  }
}
</style>
