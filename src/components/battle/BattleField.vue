<script setup lang="ts">
import { computed } from 'vue'
import StatBar from '@/components/hero/StatBar.vue'
import type { NamedBeast } from '@/components/quest/beasts'
import type { AnyFight } from '@/model/rows'
import { isDozing } from '@/services/battle/clock'
import type { Condition } from '@/services/hero/condition'
import type { ToolName } from '@/services/items/ItemRules'
import BattleClock from './BattleClock.vue'
import BattleDock from './BattleDock.vue'
import BattleStage from './BattleStage.vue'
import BeastHealth from './BeastHealth.vue'
import { useFightLine } from './fightLine'
import LastingEffects from './LastingEffects.vue'
import type { Moment } from './moments'

/** The field of a quest fight or a free fight. Its slot is the `panel` in which the steps are done. */
const props = defineProps<{
  condition: Condition
  fight: AnyFight
  beast: NamedBeast
  steps: { id: string; picture: string; isDone: boolean }[]
  /** How many steps are left, in words. */
  left: string
  grudges: number
  isOn: boolean
  isWon: boolean
  moment?: Moment & { number: number }
  /** Shown while nothing else is happening. */
  note?: string
}>()
const emit = defineEmits<{ use: [name: ToolName]; bag: []; run: [] }>()

const plasters = computed(() =>
  Math.ceil((3 * props.steps.filter(({ isDone }) => isDone).length) / props.steps.length),
)

const standing = computed(() => {
  if (props.isWon) return { hero: 'cheer', beast: 'beaten' } as const
  if (props.condition.hp === 0) return { hero: 'fainted', beast: 'idle' } as const
  return { hero: 'idle', beast: isDozing(props.fight) || props.fight.paused ? 'doze' : 'idle' } as const
})

const line = useFightLine(() => ({ ...props, beast: props.beast.name, hero: props.condition.hero.name }))
</script>

<template>
  <section class="battle-field">
    <div class="top">
      <BattleClock class="clock" :class="{ over: !isOn }" :fight="fight" />
      <BeastHealth class="health" :name="beast.name" :left="left" :steps="steps" />
      <div class="vitals night">
        <StatBar kind="hp" :value="condition.hp" :max="condition.maxHp" />
        <StatBar kind="mp" :value="condition.mp" :max="condition.maxMp" />
      </div>
    </div>
    <LastingEffects class="marks" :fight="fight" />
    <BattleStage
      class="stage"
      :hero="condition.hero"
      :look="beast.look"
      :plasters="plasters"
      :grudges="grudges"
      :standing="standing"
      :moment="moment"
    />
    <p class="line typed" :class="{ 'visually-hidden': !line.shown || !isOn }" role="status">
      {{ line.text }}
    </p>
    <slot />
    <BattleDock
      class="foot"
      :condition="condition"
      @use="emit('use', $event)"
      @bag="emit('bag')"
      @run="emit('run')"
    />
  </section>
</template>

<style scoped>
.battle-field {
  display: grid;
  grid-template:
    'top' auto
    'stage' minmax(19vh, 1fr)
    'panel' minmax(0, auto)
    'foot' auto / minmax(0, 1fr);
  gap: var(--s2);
  height: 100%;
  padding: var(--s2) var(--s2) var(--s4);
}
.top {
  z-index: 1;
  display: grid;
  grid-area: top;
  grid-template: 'clock health' auto 'clock vitals' 1fr / auto minmax(0, 1fr);
  align-items: start;
  gap: 0.7em 0.9em;
  font-size: clamp(9px, 2vmin, 17px);
}
.clock {
  grid-area: clock;
}
.over {
  visibility: hidden;
}
.health {
  grid-area: health;
}
.marks {
  z-index: 1;
  grid-area: stage;
  place-self: start end;
  max-width: 60%;
}
.stage {
  grid-area: stage;
}
.line {
  z-index: 1;
  grid-area: stage;
  place-self: end center;
  padding: 0.3em 0.9em;
  border-radius: var(--r-md);
  background: var(--paper);
  font-size: clamp(var(--text-sm), 2.6vmin, var(--text-lg));
  text-align: center;
}
:slotted(.panel) {
  grid-area: panel;
  max-height: 44vh;
  font-size: var(--text-lg);
}
.foot {
  grid-area: foot;
}
.vitals {
  display: grid;
  grid-area: vitals;
  grid-template-columns: 1fr 1fr;
  gap: 0.6em;
  padding: 0.2em 0.6em;
  border-radius: var(--r-pill);
  font-size: max(12px, 0.95em);
}
.vitals :deep(.number) {
  min-width: 0;
}

@media (max-width: 559px) {
  .vitals :deep(.name) {
    position: absolute;
    opacity: 0;
  }
}

@media (min-width: 700px) and (min-height: 600px) {
  .battle-field {
    gap: var(--s3) var(--s5);
    padding: 20px 20px 26px;
  }
  :slotted(.panel) {
    font-size: var(--text-xl);
    --tile: 3.5em;
  }
}

@media (orientation: landscape) {
  .battle-field {
    grid-template:
      'top panel' auto
      'stage panel' minmax(0, 1fr)
      'foot panel' auto / minmax(0, 1fr) clamp(270px, 31vw, 440px);
  }
  :slotted(.panel) {
    align-self: start;
    max-height: 100%;
  }
}
</style>
