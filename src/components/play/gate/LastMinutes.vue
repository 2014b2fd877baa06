<script setup lang="ts">
import { deviceHero } from '@/components/hero/player'
import { usePlayTime } from '@/components/play/playTime'
import PlayTimeLeft from '@/components/play/PlayTimeLeft.vue'
import { notePlaying } from '@/services/hero/playAction'
import { WARNING_MS } from '@/services/hero/playTime'

const player = deviceHero()
const leftMs = usePlayTime(player, () => void player.act(notePlaying, {}, { quiet: true }))
</script>

<template>
  <PlayTimeLeft v-if="leftMs > 0 && leftMs <= WARNING_MS" class="last-minutes" :left-ms="leftMs" />
</template>

<style scoped>
/* A game's screens are full, so the clock hangs over them, and only for the last minutes. */
.last-minutes {
  position: absolute;
  z-index: 20;
  inset: var(--safe-top) 0 auto;
  display: grid;
  justify-items: center;
  pointer-events: none;
}
</style>
