<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import PlayButton from '@/components/ui/PlayButton.vue'

/** A picture to tap, with its words under it. */
const { isPicked = undefined } = defineProps<{
  label: string
  picture?: string
  isNext?: boolean
  isPicked?: boolean
}>()
defineSlots<{ art?: () => unknown; default?: () => unknown }>()
</script>

<template>
  <PlayButton class="talk-tile" :tone="isNext ? 'action' : 'paper'" :aria-pressed="isPicked">
    <span class="art">
      <slot name="art"><ArtPicture v-if="picture" :id="picture" /></slot>
    </span>
    <span class="typed">{{ label }}</span>
    <slot />
  </PlayButton>
</template>

<style scoped>
.talk-tile.play-button {
  flex-direction: column;
  justify-content: flex-start;
  gap: var(--s1);
  padding: var(--s2) var(--tile-side, var(--s2)) var(--s3);
  font-size: var(--tile-text, clamp(1rem, 4.4vw, var(--text-lg)));
  line-height: 1.1;
}
.talk-tile[aria-pressed='true'] {
  background: var(--grape-tint);
  box-shadow:
    inset 0 0 0 4px var(--grape-deep),
    0 5px 0 var(--grape-deep);
}
.art,
.art > :deep(*) {
  display: block;
  width: var(--tile-art, clamp(48px, 8vh, 72px));
  aspect-ratio: 1;
}
</style>
