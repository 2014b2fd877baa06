<script setup lang="ts">
import { computed, useId } from 'vue'
import { drawMeadow, LIGHTS, type MeadowTime } from './scenery/meadow'

const { time = 'day' } = defineProps<{ time?: MeadowTime }>()

const id = useId()
const light = computed(() => LIGHTS[time])
const shapes = computed(() => drawMeadow(light.value))
</script>

<template>
  <svg viewBox="0 0 1180 820" preserveAspectRatio="xMidYMid slice" stroke-linejoin="round" aria-hidden="true">
    <linearGradient :id="id" x2="0" y2="1">
      <stop :stop-color="light.sky[0]" />
      <stop offset=".4" :stop-color="light.sky[1]" />
      <stop offset=".62" :stop-color="light.sky[2]" />
    </linearGradient>
    <rect width="1180" height="820" :fill="`url(#${id})`" />
    <path v-for="(shape, index) in shapes" :key="index" v-bind="shape" />
  </svg>
</template>

<style scoped>
:where(svg) {
  display: block;
  width: 100%;
  height: 100%;
}
</style>
