<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { useI18n } from 'vue-i18n'
import { clockFace } from '@/components/battle/clockFace'
import { useTravel } from '@/components/hero/travel'
import PlayNote from '@/components/play/PlayNote.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { loadWords } from '@/locales'
import { isClockRunning } from '@/services/battle/clock'
import { isAway } from '@/services/calendar/presence'
import type { Condition } from '@/services/hero/condition'
import type { LaterPlace } from '@/services/hero/introductions'
import { dayProgress } from '@/services/quests/boardSections'
import { waitingFromBefore } from '@/services/quests/earlierClaims'
import { quoteBedRest } from '@/services/town/Lodging'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import { useBeasts } from './beasts'

const { condition } = defineProps<{ condition: Condition; newPlace?: LaterPlace }>()

const PowersInForce = defineAsyncComponent(async () => {
  const [component] = await Promise.all([
    import('@/components/powers/PowersInForce.vue'),
    loadWords('powers'),
  ])
  return component
})

const NewPlaceNote = defineAsyncComponent(async () => {
  const [note] = await Promise.all([import('@/components/town/NewPlaceNote.vue'), loadWords('town')])
  return note
})

const { t } = useI18n()
const beastOf = useBeasts()
const family = useFamilyStore()
const hero = useHeroStore()
const travel = useTravel()

const earlier = computed(() => waitingFromBefore(family.state, hero.id, family.today).length)
const canSleep = computed(() => quoteBedRest(condition, condition.vitals.lastBedRestOn, family.now).ok)

const day = computed(() => {
  const { claimed, total } = dayProgress(hero.board)
  if (claimed < total) return undefined
  if (total > 0) return { picture: 'trophy', text: t('board.allDone') }
  if (isAway(family.state, hero.id, family.today)) {
    return { picture: 'beach-with-umbrella', text: t('board.away') }
  }
  return hero.board.length ? undefined : { picture: 'playground-slide', text: t('board.empty') }
})
</script>

<template>
  <PlayNote
    v-if="condition.battle"
    :picture="condition.battle.card.quest.picture"
    :text="t('board.inFight', { beast: beastOf(condition.battle.card.quest.beastId).name })"
  >
    <PlayButton tone="action" picture="crossed-swords" @click="travel('battle')">
      {{ t('board.backToFight') }}
      <template v-if="isClockRunning(condition.battle.fight)">{{
        clockFace(condition.battle.fight.leftMs)
      }}</template>
    </PlayButton>
  </PlayNote>
  <PlayNote v-if="condition.hp === 0" picture="zzz" :text="t('board.tired')">
    <PlayButton v-if="canSleep" picture="bed" @click="travel('home')">
      {{ t('home.sleep') }}
    </PlayButton>
  </PlayNote>
  <PowersInForce v-if="family.state.questEffects.has(hero.id)" />
  <PlayNote v-if="day" :class="{ alone: !hero.board.length }" v-bind="day" />
  <NewPlaceNote v-if="day && newPlace" :place="newPlace" />
  <PlayNote v-if="earlier" class="small" picture="hourglass-not-done" :text="t('board.earlier', earlier)" />
</template>

<style scoped>
.alone {
  flex-direction: column;
  padding-block: var(--s6);
  font-size: clamp(var(--text-xl), 4vw, var(--text-2xl));
  text-align: center;
}
.alone :deep(img) {
  width: 5em;
}
.alone :deep(p) {
  flex: none;
}
.small {
  order: 1;
  margin-top: var(--s2);
  padding-block: var(--s2);
  font-size: var(--text-md);
}
</style>
