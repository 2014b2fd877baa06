<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { ELEMENTS, type Stock } from '@/content/vale/elements'
import { SPELLS } from '@/content/vale/spells'
import type { Beat } from '@/services/vale/game'
import PieceArt from '../home/PieceArt.vue'
import PriceTags from './PriceTags.vue'

type Gift = { piece: string } | { picture: string; needs?: Stock }

/** What a talk gave, in pictures. A spell that comes by itself has its recipe beside it. */
const { beats } = defineProps<{ beats: Beat[] }>()

function giftOf(beat: Beat): Gift | [] {
  if (beat.type === 'got-piece') return { piece: beat.piece }
  if (beat.type === 'got') return { picture: ELEMENTS[beat.element].picture }
  if (beat.type !== 'learned') return []
  const { picture, needs } = SPELLS[beat.spell]
  return beats.length === 1 ? { picture, needs } : { picture }
}

const gifts = computed(() => beats.flatMap(giftOf))
</script>

<template>
  <div v-if="gifts.length > 0" class="gifts">
    <template v-for="(gift, index) in gifts" :key="index">
      <span class="gift rayed">
        <PieceArt v-if="'piece' in gift" :piece="gift.piece" />
        <ArtPicture v-else :id="gift.picture" />
      </span>
      <PriceTags v-if="'needs' in gift && gift.needs" class="needs" :stock="gift.needs" />
    </template>
  </div>
</template>

<style scoped>
.gifts {
  display: flex;
  clear: both;
  align-items: center;
  gap: var(--s2);
  padding-top: var(--s2);
}
.gift {
  flex: none;
  padding: var(--s1);
  border-radius: var(--r-md);
  --hue: var(--peach);
  --tint: var(--peach-tint);
}
.gift > * {
  display: block;
  width: clamp(44px, 7vh, 64px);
}
.gifts .needs {
  justify-content: flex-start;
}
</style>
