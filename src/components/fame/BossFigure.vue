<script setup lang="ts">
import { computed } from 'vue'
import BeastFigure from '@/components/art/BeastFigure.vue'
import type { BeastPose } from '@/components/art/poses'
import { flat, GOLD, inked, line, oval, WHITE } from '@/components/art/shapes'
import { BOSSES } from '@/content/bosses'
import type { Boss } from '@/services/fame/boss'

const CAPE = [
  inked(
    'M110 150C50 210 14 300 8 376Q70 392 130 372H270Q330 392 392 376C386 300 350 210 290 150Z',
    '#d12c58',
  ),
  inked('M12 350Q70 366 130 348H270Q330 366 388 350L392 376Q330 394 270 374H130Q70 394 8 376Z', WHITE),
  flat([34, 72, 328, 366].map((x) => oval(x, 369, 4, 6)).join(''), '#2a1758'),
]
const CROWN = [
  inked('M146 98L132 22L170 52L200 4L230 52L268 22L254 98Z', GOLD),
  inked('M143 86Q200 72 257 86L254 108Q200 96 146 108Z', '#ffe27a'),
  inked(oval(132, 20, 10) + oval(268, 20, 10) + oval(200, 4, 11), '#4cc7ff'),
  inked('M200 44L214 60L200 76L186 60Z', '#ff5f85'),
  line('M150 52L155 74', 6, WHITE, 0.7),
]

/** A beast in a cape and a crown. It gathers plasters as its HP goes, and loses the crown when it falls. */
const { boss, pose = 'still' } = defineProps<{ boss: Pick<Boss, 'id'> & Partial<Boss>; pose?: BeastPose }>()

const isBeaten = computed(() => boss.state === 'beaten')
const plasters = computed(() => Math.floor(4 * (1 - (boss.hp ?? 0) / (boss.maxHp ?? 1))))
const acting = computed(() =>
  isBeaten.value ? 'beaten' : boss.state === 'checking' && pose === 'still' ? 'sulk' : pose,
)
</script>

<template>
  <span class="boss-figure" aria-hidden="true">
    <svg viewBox="0 0 400 400"><path v-for="(shape, index) in CAPE" :key="index" v-bind="shape" /></svg>
    <BeastFigure :look="BOSSES[boss.id]" :pose="acting" :plasters="plasters" />
    <svg viewBox="0 0 400 400">
      <g :transform="isBeaten ? 'translate(-58 372) rotate(-22) scale(.75)' : undefined">
        <path v-for="(shape, index) in CROWN" :key="index" v-bind="shape" />
      </g>
    </svg>
  </span>
</template>

<style scoped>
:where(.boss-figure) {
  position: relative;
  display: block;
  flex: none;
}
svg {
  position: absolute;
  inset: 0;
  overflow: visible;
  stroke-width: 6;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
