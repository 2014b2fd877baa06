<script setup lang="ts">
import { useId } from 'vue'
import { clouds, mushrooms, pines, soft, stars, strewn, tufts, type Spot } from './scenery/nature'
import { flat, moved, oval } from './shapes'

const id = useId()

const castle = [
  flat(
    'M262 440V330h-6l18-42 18 42h-6v22h14v-48h-7l21-52 21 52h-7v48h14v-16h-6l17-38 17 38h-6V460Z',
    '#8a4fbd',
  ),
  flat(oval(314, 323, 4, 7) + oval(274, 346, 3.5, 6) + oval(353, 352, 3.5, 6), '#ffe9a3'),
]
const forest = Array.from({ length: 23 }, (_, index): Spot => [
  index * 53 + 8,
  504,
  0.55 + ((index * 7) % 5) * 0.09,
])
const fireflies = strewn(16, 350, 540)

const distance = [
  stars(260),
  ...clouds('#ffd3ec', 0.38, [
    [210, 250, 1],
    [700, 210, 1.2],
    [1020, 270, 0.9],
  ]),
  soft(
    'M-20 440L90 340L190 420L300 350L430 470L640 400L770 330L900 440L1060 330L1200 440V820H-20Z',
    '#b268c9',
    24,
  ),
  ...moved('translate(130 0)', castle),
  flat('M0 440Q280 390 520 460T1180 440V820H0Z', '#7649b5'),
  ...pines('#4c3c9e', forest),
]
const foreground = [
  ...pines('#33307f', [
    [-10, 510, 2.1],
    [1180, 520, 2.2],
  ]),
  tufts('#17695f', 660, 780),
  ...mushrooms([
    [400, 730, 1],
    [430, 736, 0.65],
    [780, 700, 0.9],
    [1040, 690, 1],
  ]),
  flat(
    'M0 820V740a50 50 0 0 1 80 10a60 60 0 0 1 110 20a60 60 0 0 1 100 20Q500 800 700 790a60 60 0 0 1 110-20L1180 760V820Z',
    '#123f58',
  ),
  flat(fireflies.map(([x, y]) => oval(x, y, 8)).join(''), '#fff6c9', 0.22),
  flat(fireflies.map(([x, y]) => oval(x, y, 2.5)).join(''), '#fffbd9'),
]
</script>

<template>
  <svg viewBox="0 0 1180 820" preserveAspectRatio="xMidYMid slice" stroke-linejoin="round" aria-hidden="true">
    <linearGradient :id="`${id}-sky`" x2="0" y2="1">
      <stop stop-color="#2b1a70" />
      <stop offset=".25" stop-color="#6b3fc4" />
      <stop offset=".45" stop-color="#f07cb0" />
      <stop offset=".6" stop-color="#ffd08a" />
    </linearGradient>
    <radialGradient :id="`${id}-glow`">
      <stop stop-color="#fff6c9" stop-opacity=".95" />
      <stop offset="1" stop-color="#fff6c9" stop-opacity="0" />
    </radialGradient>
    <linearGradient :id="`${id}-grass`" x2="0" y2="1">
      <stop stop-color="#4fce8b" />
      <stop offset="1" stop-color="#14706b" />
    </linearGradient>
    <rect width="1180" height="820" :fill="`url(#${id}-sky)`" />
    <circle cx="570" cy="390" r="300" :fill="`url(#${id}-glow)`" />
    <path v-for="(shape, index) in distance" :key="index" v-bind="shape" />
    <path d="M0 505Q400 470 800 500T1180 490V820H0Z" :fill="`url(#${id}-grass)`" />
    <path v-for="(shape, index) in foreground" :key="index" v-bind="shape" />
  </svg>
</template>

<style scoped>
:where(svg) {
  display: block;
  width: 100%;
  height: 100%;
}
</style>
