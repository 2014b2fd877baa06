<script setup lang="ts">
import { computed } from 'vue'
import type { Face } from '@/model/art'
import type { HeroClass } from '@/model/terms'
import { headImage, PLACEHOLDER_SKIN, type HeadExpression } from './hero/headImage'
import { OUTFITS, WEAPONS } from './hero/outfits'
import type { HeroPose } from './poses'
import { flat, GOLD, INK, inked, snore, sparkle, star, type Shape } from './shapes'

const {
  face = undefined,
  heroClass,
  pose = 'still',
} = defineProps<{ face?: Face; heroClass: HeroClass; pose?: HeroPose }>()

/** Left and right are the viewer's. Each slot is a square of HTML, so a picture can fill it. */
defineSlots<{ 'left-hand'?: () => unknown; 'right-hand'?: () => unknown }>()

const ACTING: Partial<Record<HeroPose, { expression: HeadExpression; extras?: Shape[] }>> = {
  hurt: { expression: 'wince' },
  cheer: { expression: 'joy', extras: [flat(sparkle(26, 70, 18) + sparkle(248, 30, 15), GOLD)] },
  fainted: {
    expression: 'asleep',
    extras: [inked(star(44, 34, 15) + star(140, 2, 13) + star(226, 30, 16), GOLD)],
  },
  asleep: { expression: 'asleep', extras: [...snore(220, 44, 14), ...snore(244, 6, 20)] },
}

const head = computed(() => headImage(face, ACTING[pose]?.expression))
const skin = computed(() => `#${face?.skin ?? PLACEHOLDER_SKIN}`)
</script>

<template>
  <span class="hero-figure" :data-pose="pose" aria-hidden="true">
    <span class="whole">
      <svg viewBox="0 0 280 320">
        <path v-for="(shape, index) in OUTFITS[heroClass]" :key="index" v-bind="shape" />
        <circle cx="94" cy="238" r="12" :fill="skin" :stroke="INK" />
        <image :href="head" x="14" y="-16" width="244" height="244" />
        <path v-for="(shape, index) in ACTING[pose]?.extras" :key="index" v-bind="shape" />
      </svg>
      <span class="held left">
        <slot name="left-hand">
          <svg viewBox="-42 -42 84 84">
            <path v-for="(shape, index) in WEAPONS[heroClass].left" :key="index" v-bind="shape" />
          </svg>
        </slot>
      </span>
      <span class="held right">
        <slot name="right-hand">
          <svg viewBox="-42 -72 84 84">
            <path v-for="(shape, index) in WEAPONS[heroClass].right" :key="index" v-bind="shape" />
          </svg>
        </slot>
      </span>
      <svg viewBox="0 0 280 320"><circle cx="221" cy="201" r="13" :fill="skin" :stroke="INK" /></svg>
    </span>
  </span>
</template>

<style scoped src="./hero/figure.css"></style>
