<script setup lang="ts">
import { computed, onMounted, onUnmounted, ref, type StyleValue, useTemplateRef } from 'vue'
import { isStill } from '@/components/ui/motion'
import type { MeadowTime } from '@/components/art/scenery/meadow'
import { ORNAMENTS } from '@/components/art/town/ornaments'
import ShapeArt from '@/components/art/town/ShapeArt.vue'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import { useMeeting } from '@/components/hero/introducing'
import type { TownDoor } from '@/components/hero/places'
import { useTravel } from '@/components/hero/travel'
import type { Condition } from '@/services/hero/condition'
import type { Introductions } from '@/services/hero/introductions'
import type { TownHint } from '@/services/town/hints'
import { useFeedbackStore } from '@/stores/feedback'
import TownBuilding from './TownBuilding.vue'
import { type Plot, TALL_TOWN, WIDE_TOWN } from './townPlan'
import TownRoads from './TownRoads.vue'

const WALK_MS = 300

/** With no count of `torches`, there is no well that leads to the Depths. */
const { torches = undefined } = defineProps<{
  condition: Condition
  time: MeadowTime
  hints: Partial<Record<TownDoor, TownHint>>
  introductions: Introductions
  torches?: number
}>()

const feedback = useFeedbackStore()
const meet = useMeeting()
const travel = useTravel()

const map = useTemplateRef('map')
const isWide = ref(innerWidth > innerHeight)
const plan = computed(() => (isWide.value ? WIDE_TOWN : TALL_TOWN))
const doors = computed(() =>
  (Object.entries(plan.value.places) as [TownDoor, Plot][]).filter(
    ([place]) => place !== 'depths' || torches !== undefined,
  ),
)
const sizes = new ResizeObserver(([entry]) => {
  if (entry?.contentRect.height) isWide.value = entry.contentRect.width > 1.25 * entry.contentRect.height
})
onMounted(() => map.value && sizes.observe(map.value))

const goal = ref<TownDoor>()
const heroPlot = computed((): Plot => {
  const [x, y] = goal.value ? plan.value.places[goal.value] : plan.value.hero
  return [x, y, plan.value.hero[2] * (goal.value ? 0.6 : 1)]
})

let arrival: ReturnType<typeof setTimeout> | undefined
function walkTo(place: TownDoor): void {
  feedback.play('run')
  meet(place)
  goal.value = place
  clearTimeout(arrival)
  arrival = setTimeout(() => travel(place), isStill() ? 0 : WALK_MS)
}
onUnmounted(() => {
  sizes.disconnect()
  clearTimeout(arrival)
})

const on = ([x, y, scale]: Plot): StyleValue => ({
  left: `${x}%`,
  top: `${y}%`,
  width: `calc(var(--unit) * ${scale})`,
})
</script>

<template>
  <div ref="map" class="town-map">
    <div class="ground" :style="{ '--unit': `min(${plan.unit[0]}cqw, ${plan.unit[1]}cqh)` }">
      <TownRoads :plan="plan" :time="time" />
      <ShapeArt
        v-for="([name, ...plot], index) in plan.ornaments"
        :key="index"
        class="plot ornament"
        :style="on(plot)"
        :shapes="ORNAMENTS[name](time !== 'day')"
      />
      <TownBuilding
        v-for="[place, plot] in doors"
        :key="place"
        class="plot"
        :style="on(plot)"
        :place="place"
        :is-lit="time !== 'day'"
        :is-quiet="place in introductions.quiet"
        :hint="hints[place] ?? (place === introductions.fresh && !goal ? 'new' : undefined)"
        :torches="place === 'depths' ? torches : undefined"
        @click="walkTo(place)"
      />
      <div class="plot hero" :style="[on(heroPlot), { transitionDuration: goal && `${WALK_MS}ms` }]">
        <HeroAvatar :hero="condition.hero" :pose="condition.hp ? 'idle' : 'fainted'" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.town-map {
  position: relative;
  flex: 1 0 230px;
  container-type: size;
}
.ground {
  position: absolute;
  inset: 0;
}
.plot {
  position: absolute;
  translate: -50% -94%;
}
.ornament {
  stroke-width: 5.5;
  pointer-events: none;
}
.hero {
  pointer-events: none;
}
</style>
