<script setup lang="ts">
import RowByline from '@/components/gm/parts/RowByline.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { useFormats } from '@/components/ui/format'
import type { Day } from '@/model/terms'

defineProps<{ row: { heroId: string; day: Day } }>()

const formats = useFormats()
const words = useGmWords()
</script>

<template>
  <RowByline :who="words.hero(row.heroId)" :when="formats.nearDay(row.day)" />
</template>
