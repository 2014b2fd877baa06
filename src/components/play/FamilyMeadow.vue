<script setup lang="ts">
import { computed } from 'vue'
import MeadowScene from '@/components/art/MeadowScene.vue'
import { LIGHTS } from '@/components/art/scenery/meadow'
import { calendarOf } from '@/services/calendar/familyCalendar'
import { minuteOfDay } from '@/services/calendar/zone'
import { useFamilyStore } from '@/stores/family'
import { useLaunchStore } from '@/stores/launch'

const family = useFamilyStore()
const launch = useLaunchStore()

const time = computed(() => {
  const hour = minuteOfDay(family.now.at, calendarOf(family.state).zone) / 60
  if (hour < 5 || hour >= 21) return 'night'
  return hour < 17 ? 'day' : 'evening'
})
</script>

<template>
  <div
    v-if="launch.isFirstFrame"
    class="wash"
    :style="{ '--sky': LIGHTS[time].sky[1], '--grass': LIGHTS[time].hills[1] }"
  />
  <MeadowScene v-else :time="time" />
</template>

<style scoped>
.wash {
  height: 100%;
  background: linear-gradient(var(--sky) 45%, var(--grass) 55%);
}
</style>
