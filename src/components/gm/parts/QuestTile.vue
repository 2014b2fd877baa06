<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { hashText } from '@/services/hash'
import HeroBadge from './HeroBadge.vue'

const HUES = ['grape', 'sun', 'sky', 'peach', 'leaf']

const { picture } = defineProps<{ picture: string; heroId?: string }>()
const background = computed(() => `var(--${HUES[hashText(picture) % HUES.length]}-tint)`)
</script>

<template>
  <span class="quest-tile" :style="{ background }">
    <ArtPicture :id="picture" :size="34" />
    <HeroBadge v-if="heroId" class="whose" :hero-id="heroId" :size="24" />
  </span>
</template>

<style scoped>
.quest-tile {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  border-radius: var(--r-sm);
}
.whose {
  position: absolute;
  right: -4px;
  bottom: -7px;
  box-shadow: 0 0 0 2px var(--surface);
}
</style>
