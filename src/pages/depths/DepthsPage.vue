<script setup lang="ts">
import { computed, provide } from 'vue'
import DepthsView from '@/components/depths/DepthsView.vue'
import DepthsGate from '@/components/depths/gate/DepthsGate.vue'
import { heroDelve } from '@/components/depths/heroDelve'
import { DELVE } from '@/components/depths/session'
import { useWayBack } from '@/components/hero/wayBack'
import { useGate } from '@/components/play/gate/gates'
import LastMinutes from '@/components/play/gate/LastMinutes.vue'
import { useBackGesture } from '@/components/ui/backGesture'
import { faultOfRun } from '@/services/depths/family/saved'
import { useFamilyStore } from '@/stores/family'
import { useHeroPage, useHeroStore } from '@/stores/hero'

const { heroId } = defineProps<{ heroId: string }>()

useHeroPage(() => heroId)
provide(DELVE, heroDelve())

const family = useFamilyStore()
const hero = useHeroStore()
const { leave } = useWayBack(() => 'depths')

const shut = useGate()
const gate = computed(() => shut.value ?? (faultOfRun(family.state, hero.id) ? 'run' : null))

useBackGesture(leave)
</script>

<template>
  <DepthsGate v-if="gate" :gate="gate" />
  <template v-else>
    <DepthsView @leave="leave" />
    <LastMinutes />
  </template>
</template>
