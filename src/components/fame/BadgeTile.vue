<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDone from '~icons/ph/check-circle-fill'
import { useFormats } from '@/components/ui/format'
import type { BadgeStanding } from '@/services/fame/badges'
import { useFeedbackStore } from '@/stores/feedback'
import BadgeMedal from './BadgeMedal.vue'
import { useFameWords } from './words'

const { badge } = defineProps<{ badge: BadgeStanding }>()

const { t, n } = useI18n()
const feedback = useFeedbackStore()
const formats = useFormats()
const words = useFameWords()

const taps = ref(0)
const progress = computed(() =>
  badge.goal === 1 && badge.progress === 0
    ? t('badges.notYet')
    : t('badges.progress', { progress: n(badge.progress), goal: n(badge.goal) }),
)

function tell(): void {
  taps.value++
  feedback.play(badge.day ? 'coins' : 'tap')
  feedback.say(
    `${words.badge(badge)}. ${words.hint(badge)} ${badge.day ? t('badges.yours') : progress.value}`,
  )
}
</script>

<template>
  <button class="badge-tile" :class="{ earned: badge.day }" type="button" data-testid="badge" @click="tell">
    <BadgeMedal
      :key="taps"
      class="medal"
      :class="{ swings: taps }"
      :picture="badge.picture"
      :metal="badge.day ? badge.metal : undefined"
    />
    <b>{{ words.badge(badge) }}</b>
    <small>{{ words.hint(badge) }}</small>
    <span v-if="badge.day" class="day"><IconDone aria-hidden="true" />{{ formats.nearDay(badge.day) }}</span>
    <span v-else class="bar" :style="{ '--part': `${(100 * badge.progress) / badge.goal}%` }">{{
      progress
    }}</span>
  </button>
</template>

<style scoped>
.badge-tile {
  display: grid;
  grid-template-rows: auto auto 1fr auto;
  justify-items: center;
  gap: var(--s1);
  width: 100%;
  height: 100%;
  padding: var(--s3) var(--s2) var(--s2);
  border-radius: var(--r-md);
  background: var(--grape-tint);
  box-shadow: 0 4px 0 #b3aad0;
  color: var(--ink);
}
.earned {
  background:
    linear-gradient(#fffaf000 70px, var(--paper) 125px),
    repeating-conic-gradient(at 50% 54px, var(--sun-tint) 0 15deg, var(--paper) 0 30deg);
  box-shadow: 0 4px 0 var(--sun-lip);
}
.medal {
  width: 88px;
}
.swings {
  animation: swing 700ms ease-out;
}
b {
  font-size: 1.125rem;
  font-weight: 600;
}
small {
  color: var(--ink-soft);
  font: 500 var(--text-sm) / 1.2 var(--font-display);
}
.day,
.bar {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--s1);
  width: 100%;
  min-height: 26px;
  border-radius: var(--r-pill);
  font-size: var(--text-sm);
}
.day {
  background: var(--leaf-deep);
  color: var(--white);
}
.bar {
  background: var(--white) linear-gradient(90deg, var(--leaf) var(--part), var(--white) 0);
}
@keyframes swing {
  25% {
    rotate: -16deg;
    scale: 1.2;
  }
  60% {
    rotate: 10deg;
  }
}
</style>
