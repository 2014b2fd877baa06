<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Gate } from '@/components/play/gate/gates'
import PlayGate from '@/components/play/gate/PlayGate.vue'
import { useLines } from '@/components/play/lines'
import PlayButton from '@/components/ui/PlayButton.vue'
import { faultOfRun } from '@/services/depths/family/saved'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import { useDelve } from '../session'

/** `run` is for a saved run that this version can't play. */
const { gate } = defineProps<{ gate: Gate | 'run' }>()

const { t } = useI18n()
const delve = useDelve()
const family = useFamilyStore()
const hero = useHeroStore()
const lines = useLines()

const fault = computed(() => faultOfRun(family.state, hero.id))
const isSure = ref(false)
</script>

<template>
  <PlayGate :gate="gate" words="depthsGate" :picture="gate === 'run' ? 'compass' : undefined">
    <template #scene><div class="dark" /></template>
    <p v-if="gate === 'run' && fault" class="typed">{{ lines.text(fault) }}</p>
    <!-- "Keep it" takes the place of "End this run", so that a double tap ends nothing. -->
    <template v-if="gate === 'run'" #buttons>
      <PlayButton v-if="isSure" @click="delve.giveUp()">{{ t('depthsGate.reallyEnd') }}</PlayButton>
      <PlayButton v-else tone="action" @click="delve.exportRun()">{{ t('depthsGate.saveCopy') }}</PlayButton>
      <PlayButton @click="isSure = !isSure">{{
        t(isSure ? 'depthsGate.keep' : 'depthsGate.end')
      }}</PlayButton>
    </template>
  </PlayGate>
</template>

<style scoped>
.dark {
  height: 100%;
  background: radial-gradient(circle at 50% 30%, var(--grape), var(--night) 70%);
}
</style>
