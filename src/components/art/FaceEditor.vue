<script setup lang="ts">
import { computed, ref, shallowRef, watchEffect, type Component } from 'vue'
import { useI18n } from 'vue-i18n'
import IconEyes from '~icons/ph/eye-bold'
import IconGlasses from '~icons/ph/eyeglasses-bold'
import IconSkin from '~icons/ph/hand-bold'
import IconColour from '~icons/ph/palette-bold'
import IconBrows from '~icons/ph/rainbow-bold'
import IconHair from '~icons/ph/scissors-bold'
import IconMouth from '~icons/ph/smiley-bold'
import IconCheeks from '~icons/ph/sparkle-bold'
import {
  FACE_CHOICES,
  FACE_PARTS,
  knownParts,
  randomParts,
  starterFace,
  type FacePart,
} from '@/content/faceParts'
import type { Face } from '@/model/art'
import { loadDrawFace, type DrawFace } from '@/stores/faces'
import PartEditor from './editor/PartEditor.vue'
import PartSwatches from './editor/PartSwatches.vue'
import HeroHead from './HeroHead.vue'

const { startAt = 0 } = defineProps<{
  /** Which starter face an empty model is given. */
  startAt?: number
}>()
const face = defineModel<Face | undefined>()

const ICONS: Record<FacePart, Component> = {
  skin: IconSkin,
  hair: IconHair,
  hairColour: IconColour,
  eyes: IconEyes,
  brows: IconBrows,
  mouth: IconMouth,
  glasses: IconGlasses,
  cheeks: IconCheeks,
}

const { t } = useI18n()
const open = ref<FacePart>('skin')
const draw = shallowRef<DrawFace>()
const failed = ref(false)

const tabs = computed(() =>
  FACE_PARTS.map((part) => ({ part, label: t(`art.face.part.${part}`), icon: ICONS[part] })),
)
const parts = computed(() => knownParts(face.value?.parts ?? starterFace(startAt)))
const choices = computed((): readonly string[] => FACE_CHOICES[open.value])

function wear(chosen: Record<string, string>): void {
  if (draw.value) face.value = draw.value(chosen)
}

function surprise(): void {
  wear(randomParts(Math.random))
}

/** A fringe or dark glasses would hide the eyes and brows on offer, so their swatches go without. */
function swatch(choice: string): Face | undefined {
  const bare = open.value === 'eyes' || open.value === 'brows' ? { hair: 'short04', glasses: 'none' } : {}
  return draw.value?.({ ...parts.value, ...bare, [open.value]: choice })
}

loadDrawFace().then(
  (loaded) => (draw.value = loaded),
  () => (failed.value = true),
)
watchEffect(() => {
  if (!face.value) wear(starterFace(startAt))
})
</script>

<template>
  <p v-if="failed" role="alert">{{ t('art.face.failed') }}</p>
  <PartEditor
    v-else
    v-model="open"
    :label="t('art.face.label')"
    :tabs="tabs"
    :aria-busy="!draw"
    @surprise="surprise"
  >
    <template #preview><HeroHead :face="face" /></template>
    <PartSwatches
      :key="open"
      :label="t(`art.face.part.${open}`)"
      :choices="draw ? choices : []"
      :chosen="parts[open]"
      :name-of="(choice) => t(`art.face.${open}.${choice}`)"
      @choose="wear({ ...parts, [open]: $event })"
    >
      <template #default="{ choice }"><HeroHead :face="swatch(choice)" :data-part="open" /></template>
    </PartSwatches>
  </PartEditor>
</template>

<style scoped>
/* A swatch looks closely at the part that it changes. */
[data-part='skin'] {
  scale: 1.25;
}
[data-part='eyes'],
[data-part='brows'],
[data-part='glasses'] {
  scale: 1.9;
  transform-origin: 62% 50%;
}
[data-part='mouth'],
[data-part='cheeks'] {
  scale: 2;
  transform-origin: 62% 72%;
}
</style>
