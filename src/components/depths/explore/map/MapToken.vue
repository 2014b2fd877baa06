<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { headImage } from '@/components/art/hero/headImage'
import type { Floor } from '@/model/depths/floor'
import { isStill } from '@/components/ui/motion'
import { roomAt } from '@/services/depths/turn'
import { useHeroStore } from '@/stores/hero'
import { middleOf, type Spot, trailFrom } from './geometry'

const STEP_MS = 160
const LONGEST_WALK_MS = 1100

const { floor } = defineProps<{ floor: Floor }>()

const hero = useHeroStore()
const head = computed(() => headImage(hero.face))
const at = ({ x, y }: Spot): { transform: string } => ({ transform: `translate(${x}px, ${y}px)` })

const token = useTemplateRef('token')
watch(
  () => floor.at,
  (_, start) => {
    if (isStill()) return
    const trail = trailFrom(floor, start)
    token.value?.animate(trail.map(at), Math.min(LONGEST_WALK_MS, STEP_MS * trail.length))
  },
)
</script>

<template>
  <g ref="token" class="map-token" :style="at(middleOf(roomAt({ floor })))" data-testid="map-token">
    <circle r="14" fill="#fff" stroke="#2a1758" stroke-width="2" />
    <image :href="head" x="-18" y="-18" width="36" height="36" />
  </g>
</template>

<style scoped>
.map-token {
  pointer-events: none;
}
</style>
