<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { BattleEffectId } from '@/services/battle/BattleEffects'
import { EFFECT_PICTURES } from './effectLooks'

const PIECES = 8
/** There is one sun and one moon. They hang in the sky, and shed sparkles. */
const IN_THE_SKY: BattleEffectId[] = ['weaken', 'moonlight']

defineProps<{ effect: BattleEffectId }>()
</script>

<template>
  <div class="effect-burst" :data-effect="effect">
    <ArtPicture
      v-for="piece in PIECES"
      :id="IN_THE_SKY.includes(effect) ? 'sparkles' : EFFECT_PICTURES[effect]"
      :key="piece"
      :style="{ '--n': piece }"
    />
    <ArtPicture v-if="IN_THE_SKY.includes(effect)" :id="EFFECT_PICTURES[effect]" class="in-the-sky" />
  </div>
</template>

<style scoped src="./EffectBurst.css" />
