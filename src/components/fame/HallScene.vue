<script setup lang="ts">
import { flat, GOLD, line, moved, oval, type Shape, star } from '@/components/art/shapes'

const BANNERS = ['#f0436f', '#3d9df5', '#4fc463']

function bay(index: number): Shape[] {
  return moved(`translate(${index * 236} 0)`, [
    flat('M58 470V230a60 60 0 0 1 120 0V470Z', '#c9b2f7'),
    flat('M70 458V232a48 48 0 0 1 96 0V458Z', '#a8e4ff'),
    line('M118 186V458M70 300H166M70 380H166', 6, '#c9b2f7'),
    flat('M-22 0H22V640H-22ZM-32 600H32V644H-32Z', '#b79bf0'),
    flat('M-30 70H30V250L0 222L-30 250Z', BANNERS[index % BANNERS.length] as string),
    flat(star(0, 150, 20) + oval(-34, 70, 8) + oval(34, 70, 8) + 'M-34 66H34V74H-34Z', GOLD),
  ])
}

const shapes = [
  flat('M0 0H1180V640H0Z', '#8563dc'),
  flat('M0 640H1180V820H0Z', '#e2b670'),
  flat('M500 640H680L800 820H380Z', '#d12c58'),
  line('M512 642L402 820M668 642L778 820', 6, GOLD),
  ...Array.from({ length: 6 }, (_, index) => bay(index)).flat(),
]
</script>

<template>
  <svg viewBox="0 0 1180 820" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <path v-for="(shape, index) in shapes" :key="index" v-bind="shape" />
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  height: 100%;
}
</style>
