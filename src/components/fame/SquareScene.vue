<script setup lang="ts">
import { useId } from 'vue'
import { clouds, soft, strewn } from '@/components/art/scenery/nature'
import { flat, line, moved, oval, type Shape } from '@/components/art/shapes'

const WALLS = ['#ffe6cf', '#ffd3de', '#fff1b8', '#d9f3ff', '#ece3ff']
const ROOFS = ['#e8665a', '#7a63d6', '#e58a3a', '#3d8fd6', '#d9568a']
const FLAGS = ['#ff5f85', '#ffcb2e', '#5fdc6b', '#a67bff', '#fff']

const pick = (colours: string[], index: number): string => colours[index % colours.length] as string

function house(index: number): Shape[] {
  const top = -190 - ((index * 3) % 4) * 26
  const windows = [26, 90].flatMap((x) => [top + 24, top + 88].map((y) => `M${x} ${y}h30v36h-30Z`))
  return moved(`translate(${index * 150 - 10} 520)`, [
    flat(`M0 0V${top}H146V0Z`, pick(WALLS, index)),
    line(`M3 0V${top}M143 0V${top}M3 ${top + 74}H143`, 6, '#b9834f', 0.55),
    soft(`M-4 ${top}L73 ${top - 74}L150 ${top}Z`, pick(ROOFS, index), 12),
    flat(oval(73, top - 26, 12), '#fff6c9'),
    soft(windows.join(''), '#7cc4f0', 5),
    flat('M53 0V-38a20 20 0 0 1 40 0V0Z', '#a85f2e'),
  ])
}

const sag = (x: number): number => 150 + 60 * Math.sin((Math.PI * (x % 590)) / 590)
const rope = Array.from({ length: 41 }, (_, knot) => knot * 29.5)

const shapes = [
  ...clouds('#fff', 0.88, [
    [60, 80, 1.1],
    [520, 110, 0.9],
    [940, 70, 1.2],
  ]),
  ...Array.from({ length: 8 }, (_, index) => house(index)).flat(),
  flat('M0 518H1180V820H0Z', '#ecd3a6'),
  flat('M0 518H1180V534H0Z', '#cfae7a'),
  flat(
    strewn(70, 556, 812)
      .map(([x, y, scale]) => oval(x, y, 30 * scale, 11 * scale))
      .join(''),
    '#dcbc88',
  ),
  line(`M${rope.map((x) => `${x} ${sag(x)}`).join('L')}`, 3, '#5b4c85'),
  ...rope.map((x, index) =>
    flat(`M${x + 2} ${sag(x + 2)}L${x + 27} ${sag(x + 27)}l-12 30Z`, pick(FLAGS, index)),
  ),
]

const id = useId()
</script>

<template>
  <svg viewBox="0 0 1180 820" preserveAspectRatio="xMidYMid slice" stroke-linejoin="round" aria-hidden="true">
    <linearGradient :id="id" x2="0" y2="1">
      <stop stop-color="#3d9df5" />
      <stop offset=".45" stop-color="#bdeaff" />
    </linearGradient>
    <rect width="1180" height="820" :fill="`url(#${id})`" />
    <path v-for="(shape, index) in shapes" :key="index" v-bind="shape" />
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  height: 100%;
}
</style>
