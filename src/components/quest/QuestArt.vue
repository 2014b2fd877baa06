<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import BeastFigure from '@/components/art/BeastFigure.vue'
import type { BeastPose } from '@/components/art/poses'
import { type BeastColour, knownLook } from '@/content/beastParts'
import type { BeastLook } from '@/model/art'
import { useLaunchStore } from '@/stores/launch'

const { look } = defineProps<{ picture: string; look: BeastLook; pose: BeastPose; grudges?: number }>()

/** Each beast stands against a colour that sets it off. */
const BACKDROPS: Record<BeastColour, string> = {
  teal: 'grape',
  grape: 'peach',
  leaf: 'sky',
  peach: 'berry',
  sky: 'sun',
  berry: 'leaf',
  sun: 'grape',
  stone: 'sky',
}
const launch = useLaunchStore()
const hue = computed(() => BACKDROPS[knownLook(look).colour])
</script>

<template>
  <span
    class="quest-art"
    :class="{ rayed: !launch.isFirstFrame }"
    :style="{ '--hue': `var(--${hue})`, '--tint': `var(--${hue}-tint)` }"
  >
    <span class="tile"><ArtPicture :id="picture" /></span>
    <BeastFigure v-if="!launch.isFirstFrame" class="beast" :look="look" :pose="pose" :grudges="grudges" />
  </span>
</template>

<style scoped>
.quest-art {
  position: relative;
  display: block;
  aspect-ratio: 242 / 134;
  border-radius: 21px 21px 14px 14px;
  background-color: var(--hue);
  --rays: 70%;
}
.tile {
  position: absolute;
  bottom: 13%;
  left: 4.5%;
  width: 38%;
  padding: 4%;
  border-radius: 27%;
  background: var(--white);
  box-shadow: 0 5px 0 #2a175833;
  rotate: -5deg;
}
.tile img {
  width: 100%;
}
.beast {
  position: absolute;
  right: 1%;
  bottom: 1%;
  width: 54%;
}
</style>
