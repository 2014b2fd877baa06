<script setup lang="ts">
import { drawShelf, drawWindow, RUG } from './scenery/bedroom'

defineProps<{ night?: boolean }>()
</script>

<template>
  <div class="bedroom-scene" :class="{ night }" aria-hidden="true">
    <div class="floor" />
    <svg class="window" viewBox="0 0 220 220">
      <path v-for="(shape, index) in drawWindow(night)" :key="index" v-bind="shape" />
    </svg>
    <svg class="shelf" viewBox="0 0 220 140">
      <path v-for="(shape, index) in drawShelf(night)" :key="index" v-bind="shape" />
    </svg>
    <svg class="rug" viewBox="0 0 600 120" preserveAspectRatio="none">
      <path v-for="(shape, index) in RUG" :key="index" v-bind="shape" />
    </svg>
  </div>
</template>

<style scoped>
/* The furniture is placed piece by piece, so that a narrow screen crops none of it. */
:where(.bedroom-scene) {
  --wall: #ffe3bd;
  --stripe: #ffd8a6;
  --skirting: #fffaf0;
  --board: #e0a062;
  --gap: #c4824a;

  position: relative;
  width: 100%;
  height: 100%;
  overflow: hidden;
  background: repeating-linear-gradient(90deg, var(--wall) 0 36px, var(--stripe) 36px 72px);
}
.bedroom-scene.night {
  --wall: #5a44b0;
  --stripe: #513ca5;
  --skirting: #a996dd;
  --board: #96604f;
  --gap: #784840;
}
.floor {
  position: absolute;
  inset: 62% 0 0;
  border-top: 16px solid var(--skirting);
  background: repeating-linear-gradient(var(--board) 0 38px, var(--gap) 38px 41px);
  box-shadow:
    0 -3px 0 #2a175855,
    inset 0 10px 0 #2a175826;
}
svg {
  position: absolute;
  overflow: visible;
  stroke-width: 3.5;
  stroke-linejoin: round;
  stroke-linecap: round;
}
.window {
  top: 13%;
  left: 5%;
  width: 42%;
  height: 34%;
}
.shelf {
  top: 19%;
  right: 5%;
  width: 40%;
  height: 21%;
}
.rug {
  bottom: 7%;
  left: 50%;
  width: min(94%, 820px);
  height: 21%;
  translate: -50%;
}
</style>
