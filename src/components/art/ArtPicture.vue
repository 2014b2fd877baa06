<script setup lang="ts">
import { computed, ref } from 'vue'

/** A save may name a picture that this version lacks. The table isn't asked, to keep it off the first screen. */
const FALLBACK = 'scroll'

const props = defineProps<{ id: string; size?: number }>()

const failedId = ref<string>()
const source = computed((): string => {
  const id = props.id === failedId.value ? FALLBACK : props.id
  return `${import.meta.env.BASE_URL}pictures/${encodeURIComponent(id)}.webp`
})
</script>

<template>
  <img
    class="art-picture"
    :src="source"
    :width="size"
    :height="size"
    alt=""
    draggable="false"
    @error="failedId = id"
  />
</template>

<style scoped>
.art-picture {
  flex: none;
  aspect-ratio: 1;
  object-fit: contain;
  user-select: none;
  -webkit-touch-callout: none;
}
</style>
