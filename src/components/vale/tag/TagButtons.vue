<script setup lang="ts">
import IconIt from '~icons/ph/star-fill'
import IconStop from '~icons/ph/hand-palm-fill'
import PlayButton from '@/components/ui/PlayButton.vue'
import { tagWords } from './words'

/** Chase and Run are one button, so that the keyboard keeps its place when a tag is made. */
defineProps<{ isIt: boolean; tone: 'action' | 'paper' }>()
defineEmits<{ go: []; stop: [] }>()
</script>

<template>
  <PlayButton class="stop" @click="$emit('stop')">
    <IconStop aria-hidden="true" />{{ tagWords('stop') }}
  </PlayButton>
  <PlayButton :tone :picture="isIt ? undefined : 'running-shoe'" @click="$emit('go')">
    <IconIt v-if="isIt" aria-hidden="true" />{{ tagWords(isIt ? 'chase' : 'run') }}
  </PlayButton>
</template>

<style scoped>
.stop {
  margin-inline-end: auto;
}
svg {
  color: #b81e4e;
  font-size: 1.3em;
}
</style>
