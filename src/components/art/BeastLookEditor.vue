<script setup lang="ts">
import { computed, onUnmounted, ref, type Component } from 'vue'
import { useI18n } from 'vue-i18n'
import IconHorns from '~icons/ph/crown-simple-bold'
import IconEyes from '~icons/ph/eye-bold'
import IconArms from '~icons/ph/hand-waving-bold'
import IconColour from '~icons/ph/palette-bold'
import IconBody from '~icons/ph/shapes-bold'
import IconMood from '~icons/ph/smiley-bold'
import {
  BEAST_BODIES,
  BEAST_COLOURS,
  BEAST_EYES,
  BEAST_HORNS,
  BEAST_MOODS,
  knownLook,
  randomLook,
} from '@/content/beastParts'
import type { BeastLook } from '@/model/art'
import BeastFigure from './BeastFigure.vue'
import PartEditor from './editor/PartEditor.vue'
import PartSwatches from './editor/PartSwatches.vue'
import type { BeastPose } from './poses'

type Part = keyof BeastLook
type Choice = BeastLook[Part]

const look = defineModel<BeastLook>({ required: true })

const PARTS: Record<Part, { icon: Component; choices: readonly Choice[] }> = {
  body: { icon: IconBody, choices: BEAST_BODIES },
  colour: { icon: IconColour, choices: BEAST_COLOURS },
  horns: { icon: IconHorns, choices: BEAST_HORNS },
  eyes: { icon: IconEyes, choices: BEAST_EYES },
  mood: { icon: IconMood, choices: BEAST_MOODS },
  arms: { icon: IconArms, choices: [true, false] },
}
const REACTIONS: BeastPose[] = ['cheer', 'flinch', 'strike', 'sulk', 'beaten']
const REACTION_MS = 1400

const { t } = useI18n()
const open = ref<Part>('body')
const pose = ref<BeastPose>('idle')
let tickles = 0
let calming: ReturnType<typeof setTimeout> | undefined

const tabs = computed(() =>
  (Object.keys(PARTS) as Part[]).map((part) => ({
    part,
    label: t(`art.beast.part.${part}`),
    icon: PARTS[part].icon,
  })),
)

function lookWith(choice: Choice): BeastLook {
  return { ...look.value, [open.value]: choice }
}

function surprise(): void {
  look.value = randomLook(Math.random)
}

function tickle(): void {
  pose.value = REACTIONS[tickles++ % REACTIONS.length] ?? 'cheer'
  clearTimeout(calming)
  calming = setTimeout(() => (pose.value = 'idle'), REACTION_MS)
}

onUnmounted(() => clearTimeout(calming))
</script>

<template>
  <PartEditor v-model="open" :label="t('art.beast.label')" :tabs="tabs" @surprise="surprise">
    <template #preview>
      <button type="button" class="tickle" :aria-label="t('art.beast.tickle')" @click="tickle">
        <BeastFigure :look="look" :pose="pose" />
      </button>
    </template>
    <PartSwatches
      :key="open"
      :label="t(`art.beast.part.${open}`)"
      :choices="PARTS[open].choices"
      :chosen="knownLook(look)[open]"
      :name-of="(choice) => t(`art.beast.${open}.${choice}`)"
      @choose="look = lookWith($event)"
    >
      <template #default="{ choice }"><BeastFigure class="sample" :look="lookWith(choice)" /></template>
    </PartSwatches>
  </PartEditor>
</template>

<style scoped>
.tickle {
  display: block;
  width: 100%;
  padding: var(--s2);
  border: 0;
  border-radius: inherit;
  background: none;
  cursor: pointer;
}
.tickle:focus-visible {
  outline: 3px solid var(--text, var(--ink));
}
.sample {
  scale: 0.92;
}
</style>
