<script setup lang="ts">
import { flat, GOLD, INK, inked, line, oval, WHITE } from '@/components/art/shapes'

const GREEN = '#6fd35a'
const COAT = '#e23a64'

const BODY = [
  inked('M30 318h240l-10 38H40Z', '#b9834f'),
  inked('M22 304h256v22H22Z', '#e2b670'),
  inked('M92 306q-8-26 26-28h22v28ZM208 306q8-26-26-28h-22v28Z', '#3fae4c'),
  inked('M104 172Q72 230 76 288Q150 304 224 288Q228 230 196 172Z', COAT),
  inked('M130 176L122 294Q150 298 178 294L170 176Z', '#fff1cf'),
  line('M121 184L112 288M179 184L188 288', 7, GOLD),
  flat(oval(150, 240, 5) + oval(150, 260, 5) + oval(150, 280, 5), '#d98a00'),
  inked('M128 180q-4 18 8 20q-2 16 14 22q16-6 14-22q12-2 8-20Z', WHITE),
  inked('M194 182Q226 186 240 214L216 230Q206 216 192 214Z', COAT),
  inked('M224 196h58v76h-58Z', '#fffaf0'),
  inked(
    'M220 184h66a8 8 0 0 1 0 16h-66a8 8 0 0 1 0-16ZM220 268h66a8 8 0 0 1 0 16h-66a8 8 0 0 1 0-16Z',
    '#f7dfae',
  ),
  line('M244 218h26M244 234h26M244 250h16', 4, '#a67bff'),
  inked(oval(224, 226, 13), GREEN),
  inked('M100 58Q104 8 150 8Q196 8 200 58Z', '#3b2580'),
  inked('M182 30Q206-8 246 6Q232 36 190 44Z', WHITE),
  inked('M64 34Q110 40 150 62Q190 40 236 34Q230 84 150 96Q70 84 64 34Z', '#5238a8'),
  line('M74 44Q112 50 150 71Q188 50 226 44', 5, GOLD),
  inked(
    'M86 112A28 28 0 1 1 138 92H162A28 28 0 1 1 214 112Q232 130 222 154Q206 188 150 188Q94 188 78 154Q68 130 86 112Z',
    GREEN,
  ),
  flat(oval(111, 98, 18) + oval(189, 98, 18), WHITE),
  flat(oval(114, 99, 10) + oval(186, 99, 10), INK),
  flat(oval(110, 95, 4) + oval(182, 95, 4), WHITE),
  flat(oval(95, 142, 11, 7) + oval(205, 142, 11, 7), '#ffa3bd'),
  inked('M114 136Q150 146 186 136Q180 174 150 174Q120 174 114 136Z', '#6b1240'),
  flat('M132 166Q150 150 168 166Q150 176 132 166Z', '#ff7d9c'),
]
const BELL = [
  inked('M108 184Q76 182 56 160L34 180Q58 216 104 216Z', COAT),
  line('M44 168L34 132', 14),
  line('M44 168L34 132', 6, '#a85f2e'),
  inked(oval(20, 80, 8), '#d98a00'),
  inked('M-10 94Q10 108 12 122Q18 142 36 136Q54 130 48 110Q44 96 54 76Z', GOLD),
  inked(oval(43, 166, 14), GREEN),
]
</script>

<template>
  <svg
    viewBox="-16 0 316 360"
    stroke-width="5"
    stroke-linejoin="round"
    stroke-linecap="round"
    aria-hidden="true"
  >
    <g class="bell"><path v-for="(shape, index) in BELL" :key="index" v-bind="shape" /></g>
    <path v-for="(shape, index) in BODY" :key="index" v-bind="shape" />
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  overflow: visible;
}
.bell {
  transform-origin: 104px 200px;
  animation: ring 320ms ease-in-out 4;
}
@keyframes ring {
  50% {
    rotate: -16deg;
  }
}
</style>
