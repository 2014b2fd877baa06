<script setup lang="ts">
import BeastFigure from '../BeastFigure.vue'
import type { Keeper } from './keepers'
import ShapeArt from './ShapeArt.vue'

defineProps<{ keeper: Keeper; glad?: boolean }>()
</script>

<template>
  <span class="keeper-figure" :class="{ glad }">
    <BeastFigure :look="keeper.look" :pose="glad ? 'cheer' : 'still'" />
    <ShapeArt class="hat" :shapes="keeper.hat" :width="400" :height="400" />
  </span>
</template>

<style scoped>
:where(.keeper-figure) {
  position: relative;
  display: block;
  transform-origin: 50% 95%;
  animation: sway 3.2s ease-in-out infinite;
}
.glad {
  animation: hop 0.6s ease-in-out infinite;
}
/* The beast and its hat move as one. */
.keeper-figure > .beast-figure :deep(svg) {
  animation: none;
}
.hat {
  position: absolute;
  inset: 0;
  stroke-width: 6;
}
@keyframes sway {
  50% {
    transform: rotate(2deg) scale(1.02, 0.97);
  }
}
@keyframes hop {
  50% {
    transform: translateY(-9%);
  }
}
</style>
