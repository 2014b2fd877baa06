<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import { AREA_PICTURES } from '@/content/vale/atlas'
import { DRAWING_SORTS, type DrawingSort } from '@/model/vale/terms'
import { LONGEST_NAME } from '@/services/vale/drawings/actions'
import ToolButton from '../home/ToolButton.vue'
import type { Exhibit } from './gallery'
import PixelArt from './PixelArt.vue'
import StandingTag from './StandingTag.vue'
import { drawWords } from './words'

defineProps<{ exhibit: Exhibit; about: string; usualName: string; isAsking: boolean }>()
const name = defineModel<string>('name', { required: true })
const sort = defineModel<DrawingSort>('sort', { required: true })

const PICTURES = { item: 'teddy-bear', furniture: 'couch-and-lamp' }
</script>

<template>
  <div class="drawing-card">
    <div class="top">
      <PixelArt class="picture" :pixels="exhibit.drawing.pixels" />
      <div role="status">
        <StandingTag :standing="exhibit.standing" />
        <p>{{ about }}</p>
        <ArtPicture v-if="exhibit.parcel && !isAsking" :id="AREA_PICTURES[exhibit.parcel]" :size="44" />
      </div>
    </div>
    <label v-if="!isAsking">
      {{ drawWords('name') }}
      <input
        v-model="name"
        type="text"
        autocomplete="off"
        :maxlength="LONGEST_NAME"
        :placeholder="usualName"
      />
    </label>
    <div v-if="!isAsking" class="sorts" role="group" :aria-label="drawWords('sort')">
      <ToolButton
        v-for="each in DRAWING_SORTS"
        :key="each"
        :aria-pressed="sort === each"
        @click="sort = each"
      >
        <ArtPicture :id="PICTURES[each]" :size="each === 'item' ? 30 : 44" />{{ drawWords(`sorts.${each}`) }}
      </ToolButton>
    </div>
  </div>
</template>

<style scoped>
.drawing-card {
  display: grid;
  gap: var(--s3);
  font: 500 clamp(1rem, 4.4vw, var(--text-lg)) / 1.2 var(--font-display);
}
.top {
  display: flex;
  align-items: center;
  gap: var(--s3);
}
.picture {
  width: clamp(128px, 30vw, 240px);
}
p {
  margin-top: var(--s2);
}
label {
  display: grid;
  gap: var(--s1);
}
input {
  width: 100%;
  min-height: var(--target-kid);
  padding-inline: var(--s4);
  border: 2px solid var(--ink-soft);
  border-radius: var(--r-md);
  background: var(--white);
  color: var(--ink);
  font: 600 var(--text-lg) var(--font-display);
}
input::placeholder {
  color: var(--ink-soft);
  opacity: 1;
}
.sorts {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--s2);
}
</style>
