<script setup lang="ts">
import { useGmWords } from '@/components/gm/parts/words'
import { useFormats } from '@/components/ui/format'
import type { Day } from '@/model/terms'

defineProps<{ row: { heroId: string; day: Day } }>()

const formats = useFormats()
const words = useGmWords()
</script>

<template>
  <span class="byline">
    <bdi>{{ words.hero(row.heroId) }}</bdi> <span>{{ formats.nearDay(row.day) }}</span>
  </span>
</template>

<style scoped>
.byline {
  display: flex;
  flex-wrap: wrap;
  column-gap: 6px;
  max-width: 100%;
}
bdi {
  color: var(--text);
}
</style>
