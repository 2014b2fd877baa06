<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import RowByline from '@/components/gm/parts/RowByline.vue'
import { useGmWords } from '@/components/gm/parts/words'
import type { Artwork } from '@/services/vale/drawings/standing'
import PixelArt from '../PixelArt.vue'

defineProps<{ drawing: Artwork & { heroId: string }; note?: string }>()

const { t } = useI18n()
const words = useGmWords()
</script>

<template>
  <ItemRow :title="drawing.name">
    <template #picture><PixelArt class="picture" :pixels="drawing.pixels" /></template>
    <RowByline :who="words.hero(drawing.heroId)" :when="t(`approvals.drawings.${drawing.sort}`)" />
    <span v-if="note">{{ note }}</span>
    <template #actions><slot /></template>
  </ItemRow>
</template>

<style scoped>
.picture {
  width: clamp(64px, 16cqw, 96px);
}
</style>
