<script setup lang="ts">
import { computed } from 'vue'
import type { Face } from '@/model/art'
import { headImage } from './hero/headImage'
import { flat, GOLD, inked, line, oval, snore, star, WHITE } from './shapes'

const { face = undefined, occupied } = defineProps<{ face?: Face; occupied: boolean }>()

const WOOD = '#d98a4a'
const DARK_WOOD = '#a85f2e'

const frame = [
  flat(oval(240, 326, 232, 13), '#150a33', 0.25),
  inked('M40 112Q110 84 122 170V250H40Z', DARK_WOOD),
  inked('M44 214H436V268H44Z', '#fffaf0'),
  inked('M52 168Q110 146 186 176Q200 202 188 228Q116 240 50 226Q40 196 52 168Z', WHITE),
]
const posts = [
  inked('M40 268H440V298H40Z', WOOD),
  line('M70 284H150M300 284H400', 3, DARK_WOOD),
  inked('M20 100H48V320q-14 8-28 0ZM432 186H460V320q-14 8-28 0Z', WOOD),
  inked(oval(34, 88, 20) + oval(446, 174, 20), GOLD),
  flat(oval(28, 82, 5) + oval(440, 168, 5), WHITE),
]

const head = computed(() => headImage(face, 'asleep'))
const quilt = computed(() => [
  inked(
    occupied
      ? 'M190 166Q250 140 312 170Q350 186 384 168Q436 156 436 220V276H160Z'
      : 'M190 194Q310 184 420 194Q436 196 436 220V276H160Z',
    '#42b4f5',
  ),
  flat('M164 252Q300 266 434 250V274H162Z', '#2569d1', 0.4),
  flat(star(252, 218, 17) + star(306, 240, 12) + star(352, 214, 15) + star(404, 232, 13), '#fff1a0'),
  inked(
    occupied
      ? 'M186 164Q204 152 222 158Q214 230 184 278H134Q176 226 186 164Z'
      : 'M178 194Q200 186 218 192Q210 240 194 278H150Q168 240 178 194Z',
    '#d9f3ff',
  ),
])
</script>

<template>
  <span class="hero-bed" aria-hidden="true">
    <svg viewBox="0 0 480 340">
      <path v-for="(shape, index) in frame" :key="index" v-bind="shape" />
      <image
        v-if="occupied"
        :href="head"
        x="26"
        y="56"
        width="200"
        height="200"
        transform="rotate(-28 126 156)"
      />
      <path v-for="(shape, index) in [...quilt, ...posts]" :key="index" v-bind="shape" />
    </svg>
    <template v-if="occupied">
      <svg
        v-for="letter in 3"
        :key="letter"
        class="snore"
        :style="{ '--letter': letter }"
        viewBox="0 0 40 40"
      >
        <path v-for="(shape, index) in snore(9, 9, 22)" :key="index" v-bind="shape" />
      </svg>
    </template>
  </span>
</template>

<style scoped>
:where(.hero-bed) {
  position: relative;
  display: block;
  width: 100%;
}
svg {
  display: block;
  width: 100%;
  stroke-width: 4;
  stroke-linejoin: round;
  stroke-linecap: round;
}
.snore {
  position: absolute;
  top: calc(39% - var(--letter) * 12%);
  left: calc(37% + var(--letter) * 7%);
  width: calc(5% + var(--letter) * 2%);
}
@media (prefers-reduced-motion: no-preference) {
  .snore {
    animation: drift 3.6s calc(var(--letter) * 0.6s - 2s) ease-in-out infinite;
  }
}
@keyframes drift {
  0% {
    opacity: 0;
    transform: translate(-30%, 40%) scale(0.7);
  }
  30%,
  70% {
    opacity: 1;
  }
  100% {
    opacity: 0;
    transform: translate(30%, -40%);
  }
}
</style>
