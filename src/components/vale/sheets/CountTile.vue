<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import TalkTile from '../talk/TalkTile.vue'

/** `mark` is a small picture in the other corner. */
defineProps<{ label: string; picture: string; count: number; mark?: string }>()
</script>

<template>
  <TalkTile class="count-tile" :label :picture>
    <ArtPicture v-if="mark" :id="mark" class="mark" :size="28" />
    <b>{{ count }}</b>
  </TalkTile>
</template>

<style scoped>
.count-tile {
  position: relative;
}
.mark {
  position: absolute;
  top: var(--s1);
  left: var(--s1);
}
b {
  position: absolute;
  top: -4px;
  right: -2px;
  min-width: 32px;
  padding: 3px 6px;
  border: 2px solid var(--white);
  border-radius: var(--r-pill);
  background: var(--grape-deep);
  color: var(--white);
  font-size: 1.1rem;
  font-weight: 600;
}
</style>
