<script setup lang="ts">
import { computed } from 'vue'
import MeadowScene from '@/components/art/MeadowScene.vue'
import { calendarOf } from '@/services/calendar/familyCalendar'
import { minuteOfDay } from '@/services/calendar/zone'
import { useFamilyStore } from '@/stores/family'

const family = useFamilyStore()

const time = computed(() => {
  const hour = minuteOfDay(family.now.at, calendarOf(family.state).zone) / 60
  if (hour < 5 || hour >= 21) return 'night'
  return hour < 17 ? 'day' : 'evening'
})
</script>

<template>
  <MeadowScene :time="time" />
</template>
