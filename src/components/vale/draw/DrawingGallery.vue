<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import { AREA_PICTURES } from '@/content/vale/atlas'
import type { DrawingRow } from '@/services/vale/drawings/standing'
import ToolButton from '../home/ToolButton.vue'
import type { Exhibit } from './gallery'
import PixelArt from './PixelArt.vue'
import StandingTag from './StandingTag.vue'
import { drawWords } from './words'

defineProps<{ exhibits: Exhibit[] }>()
const emit = defineEmits<{ open: [drawing: DrawingRow] }>()
</script>

<template>
  <ul>
    <li v-for="{ drawing, standing, parcel } in exhibits" :key="drawing.id">
      <ToolButton @click="emit('open', drawing)">
        <PixelArt class="picture" :pixels="drawing.pixels" />
        <b class="typed">{{ drawing.name }}</b>
        <StandingTag :standing="standing" />
        <span v-if="parcel" class="parcel">
          <ArtPicture :id="AREA_PICTURES[parcel]" :size="28" />
          {{ drawWords('lookIn', { area: `@valeView.areas.${parcel}` }) }}
        </span>
      </ToolButton>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  gap: var(--s3);
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  display: grid;
}
li > .play-button.tool {
  justify-content: start;
  gap: 6px;
  padding: var(--s3);
}
.picture {
  width: 112px;
}
b {
  font-size: var(--text-md);
  overflow-wrap: anywhere;
}
.parcel {
  display: flex;
  align-items: center;
  gap: var(--s1);
  text-align: start;
}
</style>
