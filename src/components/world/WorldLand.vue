<script setup lang="ts">
import { computed, useId } from 'vue'
import { TEMPLE_THEMES, type TempleTheme } from '@/model/templeTerms'
import { groundOf, sightsOf } from './lands'
import { curveThrough, type Point, type WorldPlan } from './worldPlan'

/** `size` is the map's, where a temple is 200 wide. The road is golden as far as `reached`. */
const { plan, size, reached } = defineProps<{
  plan: WorldPlan
  size: Point
  reached: TempleTheme
  hasSights: boolean
}>()

const WOBBLE = [1.14, 1.06, 1.18, 1.1, 1.16, 1.04, 1.2, 1.1, 1.08]

const id = useId()
const place = ([x, y]: Point): Point => [Math.round((x * size[0]) / 100), Math.round((y * size[1]) / 100)]

const coast = computed(() => curveThrough(plan.coast.map(place), true))
const lands = computed(() => {
  const reach = place([plan.unit[0] * 0.7, plan.unit[1] * 0.9])
  return TEMPLE_THEMES.map((theme, order) => {
    const edge = WOBBLE.map((_, step): Point => {
      const [angle, far] = [(step * 2 * Math.PI) / WOBBLE.length, WOBBLE[(step + order) % WOBBLE.length] ?? 1]
      return [
        Math.round(Math.cos(angle) * reach[0] * far * 1.08),
        Math.round((Math.sin(angle) * far * 0.86 - 0.36) * reach[1]),
      ]
    })
    const transform = `translate(${place(plan.stops[theme]).join()})`
    return { theme, transform, d: curveThrough(edge, true), sights: sightsOf(theme, reach) }
  })
})
const roadTo = (last: TempleTheme): Point[] =>
  TEMPLE_THEMES.slice(0, TEMPLE_THEMES.indexOf(last) + 1).flatMap((theme) => [
    ...(plan.bends[theme] ?? []),
    plan.stops[theme],
  ])
const road = computed(() => curveThrough(roadTo(TEMPLE_THEMES.at(-1) ?? reached).map(place)))
const walked = computed(() => road.value.split('C', roadTo(reached).length).join('C'))
</script>

<template>
  <svg :viewBox="`0 0 ${size.join(' ')}`" aria-hidden="true" fill="none">
    <clipPath :id="id"><path :d="coast" /></clipPath>
    <path :d="coast" stroke="#fff" stroke-width="64" opacity="0.3" transform="translate(0 8)" />
    <path :d="coast" fill="#b9834f" stroke="#b9834f" stroke-width="22" transform="translate(0 14)" />
    <path :d="coast" fill="#74cf6c" stroke="#fbe7b0" stroke-width="22" />
    <g :clip-path="`url(#${id})`">
      <path
        v-for="{ theme, d, transform } in lands"
        :key="theme"
        :d="d"
        :transform="transform"
        :fill="groundOf(theme)"
        stroke="#fff4"
        stroke-width="10"
      />
    </g>
    <path :d="road" stroke="#a8743f" stroke-width="34" />
    <path :d="road" stroke="#fdf0cd" stroke-width="25" />
    <path :d="walked" stroke="#ffcb2e" stroke-width="25" />
    <path :d="road" stroke="#a8743f" stroke-width="6" stroke-dasharray="1 22" />
    <g
      v-for="{ theme, sights, transform } in hasSights ? lands : []"
      :key="theme"
      :transform="transform"
      stroke-width="3"
    >
      <path v-for="(shape, index) in sights" :key="index" v-bind="shape" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
  stroke-linecap: round;
  stroke-linejoin: round;
  pointer-events: none;
}
</style>
