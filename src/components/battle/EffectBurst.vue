<script setup lang="ts">
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { BattleEffectId } from '@/services/battle/BattleEffects'
import { EFFECT_PICTURES } from './effectLooks'

const PIECES = 8

defineProps<{ effect: BattleEffectId }>()
</script>

<template>
  <div class="effect-burst" :data-effect="effect">
    <ArtPicture
      v-for="piece in PIECES"
      :id="EFFECT_PICTURES[effect]"
      :key="piece"
      :style="{ '--n': piece }"
    />
  </div>
</template>

<style scoped src="./EffectBurst.css" />
