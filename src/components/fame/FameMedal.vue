<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { newBadges } from '@/services/fame/badges'
import { type Fame, newTriumphs } from '@/services/fame/collecting'
import { friendsOf } from '@/services/fame/friends'
import { useHeroStore } from '@/stores/hero'
import BadgeMedal from './BadgeMedal.vue'
import { useCollecting } from './collecting'
import { useSettled } from './settled'

/** It glows until it is tapped, so that a celebration never stands between a child and the board. */
const emit = defineEmits<{ collected: [fame: Fame] }>()

const { t } = useI18n()
const collect = useCollecting()
const hero = useHeroStore()

const call = useSettled((state, today) => {
  if (newTriumphs(state, hero.id, today).length > 0)
    return { picture: 'trophy', metal: 'gold' as const, text: t('fame.boss') }
  if (friendsOf(state, hero.id, today).waiting.length > 0)
    return { picture: 'paw-prints', metal: 'gold' as const, text: t('friends.call') }
  const badges = newBadges(state, hero.id, today)
  return badges[0] && { ...badges[0], text: t('fame.badge', badges.length) }
})

async function open(): Promise<void> {
  const fame = await collect()
  if (fame) emit('collected', fame)
}
</script>

<template>
  <button v-if="call" class="fame-medal" type="button" data-testid="fame" @click="open">
    <BadgeMedal class="disc" :picture="call.picture" :metal="call.metal" />
    <span class="tag">{{ call.text }}</span>
  </button>
</template>

<style scoped>
.fame-medal {
  position: relative;
  display: grid;
  align-content: end;
  justify-items: center;
  min-width: var(--target-kid);
  min-height: var(--target-kid);
  border-radius: var(--r-md);
  background: radial-gradient(closest-side, #fff6c9 45%, #ffe27a00);
  animation: arrive 600ms var(--ease-pop);
}
.disc {
  width: clamp(40px, 9vmin, 88px);
  transform-origin: 50% 42%;
  animation: beckon var(--t-idle) ease-in-out infinite;
}
.tag {
  position: relative;
  margin-top: -0.7em;
  padding: 0.15em 0.5em;
  border: 2px solid var(--white);
  border-radius: var(--r-pill);
  background: var(--berry-deep);
  color: var(--white);
  white-space: nowrap;
}
@keyframes arrive {
  from {
    scale: 0;
  }
}
@keyframes beckon {
  10%,
  30% {
    transform: rotate(-10deg) scale(1.1);
  }
  20% {
    transform: rotate(10deg) scale(1.1);
  }
  40% {
    transform: none;
  }
}
</style>
