<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import ProgressWell from '@/components/play/ProgressWell.vue'
import { ELEMENT_IDS, type ElementId, ELEMENTS } from '@/content/vale/elements'
import { useVale } from '../../session'
import TalkTile from '../../talk/TalkTile.vue'
import { elementWords, words } from '../words'
import HexagramArt from './HexagramArt.vue'

defineEmits<{ pick: [element: ElementId, event: Event] }>()

const IN_ORDER = ELEMENT_IDS.toSorted((one, other) => ELEMENTS[one].hexagram - ELEMENTS[other].hexagram)

const { game } = useVale()
const met = computed(() => game.value.vale.met)
</script>

<template>
  <div>
    <p class="found">
      {{ words('collection.found', { n: met.length, all: IN_ORDER.length }) }}
      <ProgressWell :value="met.length" :max="IN_ORDER.length" />
    </p>
    <div class="tiles">
      <TalkTile
        v-for="id in IN_ORDER"
        :key="id"
        :class="{ unmet: !met.includes(id) }"
        :label="elementWords(id)"
        @click="$emit('pick', id, $event)"
      >
        <template #art><ArtPicture :id="ELEMENTS[id].picture" loading="lazy" /></template>
        <span class="sign">
          {{ ELEMENTS[id].hexagram }}<HexagramArt :hexagram="ELEMENTS[id].hexagram" />
        </span>
        <span v-if="!met.includes(id)" class="visually-hidden">{{ words('collection.unmet') }}</span>
      </TalkTile>
    </div>
  </div>
</template>

<style scoped src="../sheets.css" />
<style scoped>
.found {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: var(--s3);
  margin-bottom: var(--s3);
  font: 600 var(--text-lg) / 1 var(--font-display);
  --fill: var(--leaf);
}
.tiles > button {
  position: relative;
}
.tiles > .unmet {
  background: var(--paper-2);
  color: var(--ink-soft);
}
.unmet img {
  filter: brightness(0);
  opacity: 0.2;
}
.sign {
  display: flex;
  align-items: center;
  gap: var(--s2);
  margin-top: auto;
  color: var(--grape-deep);
}
svg {
  width: 26px;
}
</style>
