<script setup lang="ts">
import { computed } from 'vue'
import type { Face } from '@/model/art'
import { headImage } from './hero/headImage'

const { face = undefined } = defineProps<{ face?: Face }>()

const image = computed(() => headImage(face))
</script>

<template>
  <img class="hero-head" :src="image" alt="" aria-hidden="true" draggable="false" />
</template>

<style scoped>
:where(.hero-head) {
  display: block;
  width: 100%;
  aspect-ratio: 1;
}
</style>
