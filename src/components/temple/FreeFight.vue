<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import BagSheet from '@/components/battle/BagSheet.vue'
import BattleField from '@/components/battle/BattleField.vue'
import { useBackGesture } from '@/components/ui/backGesture'
import { useToolInFight } from '@/services/battle/BattleItems'
import { consumeItem } from '@/services/items/consume'
import { castPower } from '@/services/powers/AbilityService'
import { doMove } from '@/services/temple/freeFight'
import { goBack } from '@/services/temple/moving'
import { playLeftMs } from '@/services/hero/playTime'
import { THEME_LOOKS } from './art/themes'
import FreeFightEnding from './FreeFightEnding.vue'
import FreeFightHall from './FreeFightHall.vue'
import FreeFightMove from './FreeFightMove.vue'
import { useFreeFightPlay } from './freeFightPlay'
import FreeFightRun from './FreeFightRun.vue'
import { roomBeast } from './roomBeast'
import { useTempleSession } from './session'

const emit = defineEmits<{ done: [] }>()

/** The field shows the hero fall. The temple then says where to rest. */
const FAINT_MS = 1800

const { t } = useI18n()
const session = useTempleSession()
const { condition, field, ending, isGone, moment, play } = useFreeFightPlay()

const open = ref<'bag' | 'run'>()
const beast = computed(
  () => field.value && roomBeast(session.state.value, field.value.temple, field.value.room, t),
)
const isWon = computed(() => ending.value?.type === 'won')
const steps = computed(() => {
  const { moves = [], movesDone = 0 } = field.value?.fight ?? {}
  return moves.map((id, step) => ({
    id,
    picture: 'person-cartwheeling',
    isDone: isWon.value || step < movesDone,
  }))
})
const arena = computed(() => {
  const look = field.value && THEME_LOOKS[field.value.temple.theme]
  return (
    look && {
      '--arena': `color-mix(in srgb, ${look.floor}, white 35%)`,
      '--arena-side': look.wall,
      '--arena-ring': look.accent,
    }
  )
})
const isTimeUp = computed(
  () => !session.isTest && playLeftMs(session.state.value, session.heroId, session.today.value) === 0,
)

useBackGesture(() => (open.value = 'run'))
watch(isGone, (gone) => gone && emit('done'), { immediate: true })
watch([isTimeUp, () => !ending.value], () => (open.value = undefined))
watch(
  () => ending.value?.type === 'fainted',
  (hasFainted, _, onCleanup) => {
    const timer = hasFainted ? setTimeout(() => emit('done'), FAINT_MS) : undefined
    onCleanup(() => clearTimeout(timer))
  },
)

/** The bag closes on what works, so that the field can act it out. */
async function fromBag(playing: Promise<boolean>): Promise<void> {
  if (await playing) open.value = undefined
}
</script>

<template>
  <div v-if="condition && field && beast" class="free-fight" data-testid="free-fight">
    <FreeFightHall :theme="field.temple.theme" />
    <BattleField
      class="field"
      :style="arena"
      :aria-label="t('freeFight.label', { beast: beast.name })"
      :inert="open === 'run' || !!ending || isTimeUp"
      :condition="condition"
      :fight="field.fight"
      :beast="beast"
      :steps="steps"
      :left="t('freeFight.left', steps.filter(({ isDone }) => !isDone).length)"
      :grudges="0"
      :is-on="!ending"
      :is-won="isWon"
      :moment="moment"
      @use="play(useToolInFight, { name: $event })"
      @bag="open = 'bag'"
      @run="open = 'run'"
    >
      <FreeFightMove
        class="panel"
        :fight="field.fight"
        @done="play(doMove, { step: field.fight.movesDone })"
      />
    </BattleField>
    <FreeFightEnding
      v-if="ending && ending.type !== 'fainted'"
      :ending="ending"
      :hero="condition.hero"
      :beast="beast"
      @close="emit('done')"
    />
    <FreeFightRun
      v-else-if="open === 'run'"
      :beast="beast"
      @stay="open = undefined"
      @run="play(goBack, {})"
    />
    <BagSheet
      v-else-if="open === 'bag'"
      :condition="condition"
      @close="open = undefined"
      @consume="fromBag(play(consumeItem, { item: $event }))"
      @cast="fromBag(play(castPower, { powerId: $event }))"
      @use="fromBag(play(useToolInFight, { name: $event }))"
    />
  </div>
</template>

<style scoped>
.free-fight {
  position: absolute;
  z-index: 5;
  inset: 0;
  overflow: hidden;
  animation: appear var(--t-pop);
}
.field {
  position: absolute;
  inset: var(--safe-top) env(safe-area-inset-right, 0px) var(--safe-bottom) env(safe-area-inset-left, 0px);
  height: auto;
}
.paired .field {
  padding-top: var(--mark-room);
}
@keyframes appear {
  from {
    opacity: 0;
    scale: 1.15;
  }
}
</style>
