<script setup lang="ts">
import { useId } from 'vue'
import { mushrooms } from './scenery/nature'
import { flat, GOLD, INK, inked, line, sparkle, WHITE } from './shapes'

/** The slot is the size and shape of a `HeroFigure`, with its feet on the plinth. */
defineSlots<{ default?: () => unknown }>()

const DOORWAY = 'M58 430V180a112 112 0 0 1 224 0V430Z'

const id = useId()
const trimmings = [
  flat(sparkle(92, 140, 12) + sparkle(236, 116, 9) + sparkle(82, 310, 8) + sparkle(258, 350, 11), WHITE),
  inked('M170 20l24 26-24 32-24-32z', GOLD),
  flat('M170 26v46l-19-26z', '#fff1b8'),
  line('M44 420Q30 390 36 350', 4, '#23914a'),
  flat(
    'M40 410q-22 0-24-20q20 0 24 20M36 396q2-20 22-20q-2 20-22 20M34 382q-18-4-16-22q18 4 16 22M35 358q-4-18 10-26q8 16-10 26',
    '#7fd95a',
  ),
  ...mushrooms([[303, 422, 1]]),
  inked(
    'M30 420h280a14 14 0 0 1 14 14v6a14 14 0 0 1-14 14H30a14 14 0 0 1-14-14v-6a14 14 0 0 1 14-14Z',
    '#bfaeea',
  ),
]
</script>

<template>
  <div class="portal-arch">
    <svg viewBox="10 16 320 442" stroke-width="4" stroke-linejoin="round" aria-hidden="true">
      <radialGradient :id="`${id}-glow`" cy=".55" r=".65">
        <stop stop-color="#fff" />
        <stop offset=".35" stop-color="#b5f3ff" />
        <stop offset=".72" stop-color="#9d8bff" />
        <stop offset="1" stop-color="#6a3fe0" />
      </radialGradient>
      <clipPath :id="`${id}-doorway`"><path :d="DOORWAY" /></clipPath>
      <path d="M30 430V180a140 140 0 0 1 280 0V430Z" fill="#ddd2f7" :stroke="INK" />
      <path
        d="M44 430V180a126 126 0 0 1 252 0V430"
        fill="none"
        stroke="#a996dd"
        stroke-width="25"
        stroke-dasharray="4 52"
      />
      <path :d="DOORWAY" :fill="`url(#${id}-glow)`" :stroke="INK" />
      <g
        :clip-path="`url(#${id}-doorway)`"
        fill="none"
        stroke="#fff"
        stroke-linecap="round"
        stroke-opacity=".4"
      >
        <ellipse
          v-for="ring in 4"
          :key="ring"
          cx="170"
          cy="260"
          :rx="46 + ring * 24"
          :ry="62 + ring * 28"
          :stroke-width="8 - ring"
          :stroke-dasharray="`${60 + ring * 30} 60`"
        />
      </g>
      <path v-for="(shape, index) in trimmings" :key="index" v-bind="shape" />
    </svg>
    <div class="standing"><slot /></div>
  </div>
</template>

<style scoped>
:where(.portal-arch) {
  position: relative;
  width: 100%;
  aspect-ratio: 320 / 442;
}
.portal-arch > svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.standing {
  position: absolute;
  bottom: 5.6%;
  left: 6%;
  width: 89%;
}
</style>
