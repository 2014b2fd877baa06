<script setup lang="ts">
import BeastFigure from '@/components/art/BeastFigure.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import { type BeastId, BEASTS } from '@/content/beasts'

defineProps<{ beast: BeastId; title: string; text: string }>()
</script>

<template>
  <EmptyNote :title="title" :text="text">
    <template #picture><BeastFigure class="beast" :look="BEASTS[beast]" pose="idle" /></template>
    <slot />
  </EmptyNote>
</template>

<style scoped>
.beast {
  width: 112px;
}
</style>
