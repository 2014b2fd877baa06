<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { Effect } from '@/content/depths/effectSchema'
import { describeEffects } from '@/services/depths/effects/describe'
import { useLines } from '@/components/play/lines'
import { isUnwelcome, pictureOfEffect } from './pictures'

const { effects } = defineProps<{ effects: Effect[] }>()

const { text } = useLines()
const chips = computed(() =>
  effects.map((effect) => ({
    picture: pictureOfEffect(effect),
    text: describeEffects([effect]).map(text).join(', '),
    isBad: isUnwelcome(effect),
  })),
)
</script>

<template>
  <span class="effect-chips">
    <span v-for="(chip, index) in chips" :key="index" class="effect" :class="{ bad: chip.isBad }">
      <ArtPicture :id="chip.picture" />
      {{ chip.text }}
    </span>
  </span>
</template>

<style scoped>
:where(.effect-chips) {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 0.25em;
}
.effect {
  display: inline-flex;
  align-items: center;
  gap: 0.25em;
  padding: 0.15em 0.55em 0.15em 0.3em;
  border-radius: 0.9em;
  background: var(--leaf-tint);
  color: var(--ink);
  font-weight: 500;
  text-align: start;
}
.bad {
  background: var(--berry-tint);
}
img {
  width: 1.25em;
}
</style>
