<script setup lang="ts">
import { useTravel } from '@/components/hero/travel'
import { useGate } from '@/components/play/gate/gates'
import LastMinutes from '@/components/play/gate/LastMinutes.vue'
import PlayGate from '@/components/play/gate/PlayGate.vue'
import { useBackGesture } from '@/components/ui/backGesture'
import ValeView from '@/components/vale/ValeView.vue'
import { useHeroPage } from '@/stores/hero'

const { heroId } = defineProps<{ heroId: string }>()

useHeroPage(() => heroId)

const gate = useGate()
const travel = useTravel()

useBackGesture(() => travel('town'))
</script>

<template>
  <PlayGate v-if="gate" :gate="gate" words="valeGate" :picture="gate === 'opening' ? 'seedling' : undefined">
    <template #scene><div class="glade" /></template>
  </PlayGate>
  <template v-else>
    <ValeView @leave="travel('town')" />
    <LastMinutes />
  </template>
</template>

<style scoped>
.glade {
  height: 100%;
  background: radial-gradient(circle at 50% 30%, #2f7d55, #12382f 75%);
}
</style>
