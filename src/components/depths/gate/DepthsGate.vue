<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useTravel } from '@/components/hero/travel'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayScreen from '@/components/play/PlayScreen.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { faultOfRun } from '@/services/depths/family/saved'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import { useDelve } from '../session'
import { useLines } from '@/components/play/lines'
import GateQuests from './GateQuests.vue'
import { type Gate, GATE_PICTURES } from './gates'

const { gate } = defineProps<{ gate: Gate }>()

const { t } = useI18n()
const delve = useDelve()
const family = useFamilyStore()
const hero = useHeroStore()
const lines = useLines()
const travel = useTravel()

const fault = computed(() => faultOfRun(family.state, hero.id))
const isSure = ref(false)
</script>

<template>
  <PlayScreen lang="en">
    <template #scene><div class="dark" /></template>
    <h1 class="visually-hidden">{{ t('depthsGate.name') }}</h1>
    <p v-if="gate === 'opening'" class="opening" role="status">
      <ArtPicture :id="GATE_PICTURES.opening" :size="96" />{{ t('depthsGate.opening') }}
    </p>
    <PlayDialog
      v-else
      :key="gate"
      :title="t(`depthsGate.gates.${gate}.title`)"
      :text="t(`depthsGate.gates.${gate}.text`)"
      :hue="gate === 'time' ? 'sky' : 'sun'"
      :data-gate="gate"
      @dismiss="travel('town')"
    >
      <template #art><ArtPicture :id="GATE_PICTURES[gate]" /></template>
      <GateQuests v-if="gate === 'chores' || gate === 'approvals'" />
      <p v-if="gate === 'run' && fault" class="typed">{{ lines.text(fault) }}</p>
      <template #buttons>
        <!-- "Keep it" takes the place of "End this run", so that a double tap ends nothing. -->
        <template v-if="gate === 'run'">
          <PlayButton v-if="isSure" @click="delve.giveUp()">{{ t('depthsGate.reallyEnd') }}</PlayButton>
          <PlayButton v-else tone="action" @click="delve.exportRun()">{{
            t('depthsGate.saveCopy')
          }}</PlayButton>
          <PlayButton @click="isSure = !isSure">{{
            t(isSure ? 'depthsGate.keep' : 'depthsGate.end')
          }}</PlayButton>
        </template>
        <PlayButton v-else-if="gate === 'fight'" tone="action" @click="travel('battle')">{{
          t('depthsGate.toFight')
        }}</PlayButton>
        <PlayButton v-else tone="action" picture="scroll" @click="travel('portal')">{{
          t('play.toQuests')
        }}</PlayButton>
        <PlayButton picture="castle" @click="travel('town')">{{ t('app.toTown') }}</PlayButton>
      </template>
    </PlayDialog>
  </PlayScreen>
</template>

<style scoped>
.dark {
  height: 100%;
  background: radial-gradient(circle at 50% 30%, var(--grape), var(--night) 70%);
}
.opening {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--s3);
  height: 100%;
  color: var(--paper);
  font-size: var(--text-lg);
}
</style>
