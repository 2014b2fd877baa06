<script setup lang="ts">
import { computed } from 'vue'
import type { MeadowTime } from '@/components/art/scenery/meadow'
import { oval } from '@/components/art/shapes'
import type { TownPlan } from './townPlan'

const { plan, time } = defineProps<{ plan: TownPlan; time: MeadowTime }>()

const PAVING: Record<MeadowTime, [kerb: string, road: string]> = {
  day: ['#dcb877', '#fbe9bd'],
  evening: ['#cf9a72', '#f7d3a8'],
  night: ['#5a549e', '#8a83c9'],
}

const kerb = computed(() => PAVING[time][0])
const road = computed(() => PAVING[time][1])
const ring = (scale: number): string => {
  const [x, y, rx, ry] = plan.square
  return oval(x, y, rx * scale, ry * scale)
}
</script>

<template>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" fill="none" aria-hidden="true">
    <path class="kerb" :d="plan.roads + ring(1)" :stroke="kerb" />
    <path class="road" :d="plan.roads" :stroke="road" />
    <path class="cobbles" :d="plan.roads" :stroke="kerb" />
    <path class="road" :d="ring(1)" :stroke="road" :fill="road" />
    <path class="cobbles" :d="ring(1) + ring(0.72) + ring(0.44)" :stroke="kerb" />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
  pointer-events: none;
}
path {
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.kerb {
  stroke-width: calc(var(--unit) * 0.2 + 7px);
}
.road {
  stroke-width: calc(var(--unit) * 0.2);
}
.cobbles {
  opacity: 0.5;
  stroke-width: calc(var(--unit) * 0.035);
  stroke-dasharray: 7 19 2 15;
}
</style>
