<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { type Direction, type Side, SIDES } from '@/model/templeTerms'
import { type Here, isSealed, keysOf } from '@/services/temple/here'
import KeyArt from './art/KeyArt.vue'
import WayArrow from './WayArrow.vue'
import { sidesOf, wayBack } from './ways'

/** `marked` are the ways to show in yellow. */
const { here } = defineProps<{ here: Here; marked: Direction[]; isBusy: boolean }>()
const emit = defineEmits<{ go: [side: Side] }>()

const { t } = useI18n()

const doors = computed(() => {
  const looks = sidesOf(here)
  const back = isSealed(here) ? wayBack(here) : undefined
  return SIDES.filter((side) => looks[side] !== 'wall').map((side) => {
    const look = side === back ? 'back' : looks[side]
    return { side, look, label: t(`temple.doors.${look}`, { side: t(`temple.sides.${side}`) }) }
  })
})
</script>

<template>
  <div data-quick-taps>
    <button
      v-for="{ side, look, label } in doors"
      :key="side"
      type="button"
      :class="[side, { marked: marked.includes(side) }]"
      :aria-label="label"
      :aria-disabled="isBusy"
      :data-testid="`door-${side}`"
      @click="emit('go', side)"
    >
      <span v-if="look === 'open' || look === 'back'"><WayArrow :direction="side" /></span>
      <span v-else-if="look === 'locked' && keysOf(here) > 0" class="key"><KeyArt /></span>
    </button>
  </div>
</template>

<style scoped>
button {
  position: absolute;
  display: grid;
  place-items: center;
  width: var(--door);
  height: var(--door);
  border-radius: var(--r-md);
  touch-action: none;
  --door: max(var(--target-kid), 19cqw);
  --middle: calc(50% - var(--door) / 2);
}
button:focus-visible {
  box-shadow: var(--focus);
}
.north {
  inset: 0 auto auto var(--middle);
  --out: 0 -12%;
}
.south {
  inset: auto auto 0 var(--middle);
  --out: 0 12%;
}
.west {
  inset: var(--middle) auto auto 0;
  --out: -12% 0;
}
.east {
  inset: var(--middle) 0 auto auto;
  --out: 12% 0;
}
span {
  display: grid;
  place-items: center;
  width: 62%;
  height: 62%;
  border: 3px solid var(--ink);
  border-radius: 50%;
  background: var(--paper);
  box-shadow: 0 3px 0 #150a3366;
  color: var(--ink);
  font-size: calc(var(--door) * 0.3);
  translate: var(--out);
  animation: appear 300ms 200ms backwards;
}
.marked span {
  background: var(--action);
  box-shadow:
    0 3px 0 var(--sun-lip),
    0 0 16px 4px #ffe27acc;
  animation:
    appear 300ms 200ms backwards,
    beckon 1.4s 500ms ease-in-out infinite;
}
button span.key {
  padding: 3%;
  background: var(--night-2);
}
.marked .key {
  border-color: var(--action);
}
/* Not `scale`: two animations of one property both stay on the main thread, and hold up every tap. */
@keyframes appear {
  from {
    transform: scale(0);
  }
}
@keyframes beckon {
  50% {
    scale: 1.14;
  }
}
@media (prefers-reduced-motion: reduce) {
  span,
  .marked span {
    animation: none;
  }
}
</style>
