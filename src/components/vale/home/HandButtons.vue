<script setup lang="ts">
import IconTurn from '~icons/ph/arrow-clockwise-bold'
import IconDown from '~icons/ph/arrow-fat-down-fill'
import IconLeft from '~icons/ph/arrow-fat-left-fill'
import IconRight from '~icons/ph/arrow-fat-right-fill'
import IconUp from '~icons/ph/arrow-fat-up-fill'
import IconBack from '~icons/ph/arrow-u-up-left-bold'
import IconPut from '~icons/ph/check-fat-fill'
import IconAway from '~icons/ph/package-bold'
import { onScopeDispose } from 'vue'
import type { Building, Held } from './building'
import ToolButton from './ToolButton.vue'
import { barWords } from './words'

const NUDGES = [
  { way: 'left', key: 'ArrowLeft', icon: IconLeft, across: -1, down: 0 },
  { way: 'up', key: 'ArrowUp', icon: IconUp, across: 0, down: -1 },
  { way: 'down', key: 'ArrowDown', icon: IconDown, across: 0, down: 1 },
  { way: 'right', key: 'ArrowRight', icon: IconRight, across: 1, down: 0 },
]

const { building } = defineProps<{ building: Building; held: Held }>()

// On the window, because a tap on the ground takes the focus out of the bar.
function press(event: KeyboardEvent): void {
  const nudge = NUDGES.find(({ key }) => key === event.key)
  if (!nudge || event.altKey || event.metaKey || event.ctrlKey) return
  event.preventDefault()
  building.nudge(nudge.across, nudge.down)
}
addEventListener('keydown', press)
onScopeDispose(() => removeEventListener('keydown', press))
</script>

<template>
  <div class="hand">
    <div data-quick-taps>
      <ToolButton
        v-for="{ way, icon, across, down } in NUDGES"
        :key="way"
        :icon="icon"
        :aria-label="barWords(`nudge.${way}`)"
        @click="building.nudge(across, down)"
      />
      <ToolButton :icon="IconTurn" @click="building.turn">{{ barWords('turn') }}</ToolButton>
    </div>
    <div>
      <ToolButton :icon="IconBack" @click="building.letGo">{{ barWords('back') }}</ToolButton>
      <ToolButton v-if="held.isStanding" :icon="IconAway" @click="building.putAway">{{
        barWords('away')
      }}</ToolButton>
      <ToolButton
        class="put"
        :icon="IconPut"
        :tone="held.whyNot ? 'paper' : 'action'"
        :aria-disabled="!!held.whyNot"
        data-first
        @click="building.putDown"
      >
        {{ barWords('put') }}
      </ToolButton>
    </div>
  </div>
</template>

<style scoped>
.hand {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s2);
  padding-bottom: var(--s2);
}
.hand > div {
  display: flex;
  flex: 1 1 328px;
  gap: clamp(2px, 0.8vw - 1px, 8px);
}
.hand > div > * {
  flex: 1;
}
.hand > div > .put {
  flex: 2;
}
</style>
