<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import StatBar from '@/components/hero/StatBar.vue'
import { useBeasts } from '@/components/quest/beasts'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { Fight } from '@/model/rows'
import { isDozing } from '@/services/battle/clock'
import { grudgesOf } from '@/services/battle/grudges'
import type { Condition } from '@/services/hero/condition'
import type { Card } from '@/services/quests/board'
import { checklistOf, choresLeft } from '@/services/quests/checklist'
import { useFamilyStore } from '@/stores/family'
import BattleClock from './BattleClock.vue'
import BattleStage from './BattleStage.vue'
import BeastHealth from './BeastHealth.vue'
import type { Moment } from './moments'
import StepPanel from './StepPanel.vue'

const props = defineProps<{
  condition: Condition
  fight: Fight
  card: Card
  isWon: boolean
  moment?: Moment & { number: number }
}>()
const emit = defineEmits<{
  tick: [tick: { choreId: string; ticked: boolean }]
  finish: []
  run: []
  leave: []
}>()

const { t } = useI18n()
const beastOf = useBeasts()
const family = useFamilyStore()

const heroId = computed(() => props.condition.hero.id)
const beast = computed(() => beastOf(props.card.quest.beastId))
const checklist = computed(() => checklistOf(family.state, props.card, heroId.value, family.today))
const plasters = computed(() => Math.ceil(3 * (1 - choresLeft(checklist.value) / checklist.value.length)))
const grudges = computed(() => grudgesOf(family.state, heroId.value, props.card.quest))

const standing = computed(() => {
  if (props.isWon) return { hero: 'cheer', beast: 'beaten' } as const
  if (props.condition.hp === 0) return { hero: 'fainted', beast: 'idle' } as const
  return { hero: 'idle', beast: isDozing(props.fight) ? 'doze' : 'idle' } as const
})

const line = computed(() => {
  const key = props.moment
    ? { hit: 'hit', struck: 'strike' }[props.moment.type]
    : isDozing(props.fight) && 'doze'
  return key ? t(`battle.${key}`, { beast: beast.value.name }) : ''
})
</script>

<template>
  <div class="battle-field">
    <div class="top">
      <BattleClock class="clock" :class="{ over: !condition.battle }" :fight="fight" />
      <BeastHealth class="health" :name="beast.name" :checklist="checklist" />
    </div>
    <BattleStage
      class="stage"
      :hero-class="condition.hero.heroClass"
      :look="beast.look"
      :plasters="plasters"
      :grudges="grudges"
      :standing="standing"
      :moment="moment"
    />
    <p class="line typed" :class="{ 'visually-hidden': moment || !line || !condition.battle }" role="status">
      {{ line }}
    </p>
    <StepPanel
      class="panel"
      :card="card"
      :checklist="checklist"
      :is-on="!!condition.battle"
      @tick="emit('tick', $event)"
      @finish="emit('finish')"
    />
    <div class="foot">
      <div class="vitals night">
        <StatBar kind="hp" :value="condition.hp" :max="condition.maxHp" />
        <StatBar kind="mp" :value="condition.mp" :max="condition.maxMp" />
      </div>
      <PlayButton picture="scroll" @click="emit('leave')">{{ t('play.toQuests') }}</PlayButton>
      <PlayButton class="night" tone="night" picture="person-running" @click="emit('run')">
        {{ t('battle.run') }}
      </PlayButton>
    </div>
  </div>
</template>

<style scoped src="./BattleField.css" />
