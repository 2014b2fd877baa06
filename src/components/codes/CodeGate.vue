<script setup lang="ts">
import { defineAsyncComponent, ref, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { loadWords } from '@/locales'
import { usePassStore } from '@/stores/pass'

const CodeScreen = defineAsyncComponent(async () => {
  const [screen] = await Promise.all([import('./CodeScreen.vue'), loadWords('codes')])
  return screen
})

/** `path` is the pattern of the page's route. */
const { heroId, path } = defineProps<{ heroId: string; path: string }>()
defineSlots<{ default: () => unknown }>()

const pass = usePassStore()
const { currentRoute } = useRouter()

// A page that is fading out stays as it was, or the pad would blink on the way to the picker.
const isOpen = ref(pass.isOpen(heroId))
watchEffect(() => {
  const { matched, params } = currentRoute.value
  if (matched[0]?.path === path && params.heroId === heroId) isOpen.value = pass.isOpen(heroId)
})
</script>

<template>
  <slot v-if="isOpen" />
  <CodeScreen v-else :hero-id="heroId" />
</template>
