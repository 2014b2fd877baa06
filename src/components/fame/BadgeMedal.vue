<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { Metal } from '@/content/badges'
import { drawMedal } from './medal'

/** With no `metal`, it is a blank that is still to be earned. */
const { metal = undefined } = defineProps<{ picture: string; metal?: Metal }>()

const shapes = computed(() => drawMedal(metal))
</script>

<template>
  <span class="badge-medal" :class="{ blank: !metal }" aria-hidden="true">
    <svg viewBox="0 0 120 140" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
      <path v-for="(shape, index) in shapes" :key="index" v-bind="shape" />
    </svg>
    <ArtPicture :id="picture" loading="lazy" />
  </span>
</template>

<style scoped>
:where(.badge-medal) {
  position: relative;
  display: block;
  flex: none;
  aspect-ratio: 120 / 140;
}
svg {
  width: 100%;
  overflow: visible;
}
img {
  position: absolute;
  top: 21%;
  left: 25%;
  width: 50%;
}
.blank img {
  opacity: 0.6;
  filter: grayscale(0.85);
}
</style>
