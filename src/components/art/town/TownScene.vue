<script setup lang="ts">
import { computed } from 'vue'
import MeadowScene from '../MeadowScene.vue'
import { LIGHTS, type MeadowTime } from '../scenery/meadow'
import { strewn, tufts } from '../scenery/nature'
import { flat, oval } from '../shapes'

/** The town's green, under the meadow's sky and mountains. */
const { time } = defineProps<{ time: MeadowTime }>()

const light = computed(() => LIGHTS[time])
const growth = computed(() => {
  const flowers = strewn(44, 60, 800).map(([x, y]) => [1170 - x, y] as const)
  const petals = flowers.map(
    ([x, y]) => oval(x - 5, y, 4) + oval(x + 5, y, 4) + oval(x, y - 5, 4) + oval(x, y + 5, 4),
  )
  return [
    tufts(light.value.grass, 60, 420),
    tufts(light.value.grass, 460, 810),
    flat(petals.join(''), light.value.petal),
    flat(flowers.map(([x, y]) => oval(x, y, 3)).join(''), '#ffb52e'),
  ]
})
</script>

<template>
  <div class="town-scene" aria-hidden="true">
    <MeadowScene class="sky" :time="time" />
    <svg v-if="time !== 'night'" class="birds" viewBox="0 0 90 40">
      <path d="M2 22q8-10 14 0q6-10 14 0M36 10q7-9 12 0q5-9 12 0M62 32q7-9 12 0q5-9 12 0" />
    </svg>
    <svg
      class="green"
      :style="{ background: `linear-gradient(${light.hills[0]}, ${light.hills[1]} 35%, ${light.hills[2]})` }"
      viewBox="0 0 1180 820"
      preserveAspectRatio="xMidYMid slice"
    >
      <path v-for="(shape, index) in growth" :key="index" v-bind="shape" />
    </svg>
  </div>
</template>

<style scoped>
.town-scene {
  position: relative;
  height: 100%;
}
svg {
  position: absolute;
}
.sky {
  height: 52%;
}
.green {
  inset: 27% -10% 0;
  width: 120%;
  height: 73%;
  border-radius: 50% 50% 0 0 / 5% 5% 0 0;
}
.birds {
  top: 96px;
  left: 28%;
  width: 7vmax;
  fill: none;
  stroke: var(--ink);
  stroke-width: 2.5;
  stroke-linecap: round;
  animation: fly 36s -12s linear infinite;
}
@keyframes fly {
  from {
    translate: -45vw 30px;
  }
  to {
    translate: 75vw -10px;
  }
}
</style>
