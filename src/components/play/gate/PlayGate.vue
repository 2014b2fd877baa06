<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useTravel } from '@/components/hero/travel'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayScreen from '@/components/play/PlayScreen.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import GateQuests from './GateQuests.vue'
import { GATE_PICTURES, type GateWords } from './gates'

/** A game may have a gate of its own, for which it gives the picture and the first buttons. */
const { gate, words, picture } = defineProps<{ gate: string; words: GateWords; picture?: string }>()

const { t } = useI18n()
const travel = useTravel()

const pictures: Record<string, string> = GATE_PICTURES
</script>

<template>
  <PlayScreen lang="en">
    <template #scene><slot name="scene" /></template>
    <h1 class="visually-hidden">{{ t(`${words}.name`) }}</h1>
    <p v-if="gate === 'opening'" class="opening" role="status">
      <ArtPicture :id="picture ?? GATE_PICTURES.opening" :size="96" />{{ t(`${words}.opening`) }}
    </p>
    <PlayDialog
      v-else
      :key="gate"
      :title="t(`${words}.gates.${gate}.title`)"
      :text="t(`${words}.gates.${gate}.text`)"
      :hue="gate === 'time' ? 'sky' : 'sun'"
      :data-gate="gate"
      @dismiss="travel('town')"
    >
      <template #art><ArtPicture :id="picture ?? pictures[gate] ?? GATE_PICTURES.unavailable" /></template>
      <GateQuests v-if="gate === 'chores' || gate === 'approvals'" :words="words" />
      <slot />
      <template #buttons>
        <slot name="buttons">
          <PlayButton v-if="gate === 'fight'" tone="action" @click="travel('battle')">{{
            t(`${words}.toFight`)
          }}</PlayButton>
          <PlayButton v-else tone="action" picture="scroll" @click="travel('portal')">{{
            t('play.toQuests')
          }}</PlayButton>
        </slot>
        <PlayButton picture="castle" @click="travel('town')">{{ t('app.toTown') }}</PlayButton>
      </template>
    </PlayDialog>
  </PlayScreen>
</template>

<style scoped>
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
