<script setup lang="ts">
import { computed, defineAsyncComponent, onUnmounted, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import BattleScene from '@/components/art/BattleScene.vue'
import LittleBar from '@/components/little/LittleBar.vue'
import LittleCard from '@/components/little/LittleCard.vue'
import LittleControls from '@/components/little/LittleControls.vue'
import { useLittlePlay } from '@/components/little/littlePlay'
import LittleStage from '@/components/little/LittleStage.vue'
import QuestTiles from '@/components/little/QuestTiles.vue'
import { useSceneLook } from '@/components/little/sceneLook'
import ValeWay from '@/components/little/ValeWay.vue'
import { ProofSheet } from '@/components/photos/lazy'
import FamilyMeadow from '@/components/play/FamilyMeadow.vue'
import { useGate } from '@/components/play/gate/gates'
import PlayScreen from '@/components/play/PlayScreen.vue'
import { plastersFor, stepsDone } from '@/services/little/steps'
import { dayProgress } from '@/services/quests/boardSections'
import { useFightWatch } from '@/stores/battle'
import { useFamilyStore } from '@/stores/family'
import { useHeroPage, useHeroStore } from '@/stores/hero'
import { useVoiceStore } from '@/stores/voice'

const FightEnding = defineAsyncComponent(() => import('@/components/battle/FightEnding.vue'))

const { heroId } = defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const hero = useHeroStore()
const voice = useVoiceStore()

useHeroPage(() => heroId)
useFightWatch()
const {
  scene,
  card,
  checklist,
  other,
  canUndo,
  struck,
  photoFor,
  ending,
  goOn,
  undo,
  pick,
  win,
  skipEnding,
} = useLittlePlay()
const look = useSceneLook(scene)

const tiles = computed(() => hero.board.filter(({ takenBySibling }) => !takenBySibling))
const stars = computed(() => {
  const day = dayProgress(hero.board)
  if (!card.value) return { done: day.claimed, total: day.total, label: t('board.progress', day) }
  const total = checklist.value.length
  const done = card.value.state === 'open' ? stepsDone(checklist.value) : total
  return { done, total, label: t('little.steps', { done, total }) }
})

const gate = useGate()
const isValeOpen = computed(() => scene.value.type === 'rest' && !gate.value)

const line = computed(() => {
  if (photoFor.value) return { text: t('little.say.photo') }
  return isValeOpen.value ? { text: `${look.value.line.text} ${t('little.say.vale')}` } : look.value.line
})
/** Two steps can have the same words, and each is spoken. */
const cue = computed(() =>
  [card.value?.key, scene.value.type === 'step' && scene.value.chore.id, line.value.text].join(),
)
// The snapshot has no news, so the first line waits for the record.
const isSettled = (): boolean => family.isOpen || family.isUnavailable
watch([cue, isSettled], () => isSettled() && voice.announce(line.value), { immediate: true })
onUnmounted(voice.hush)
</script>

<template>
  <PlayScreen v-if="hero.condition" :covered="!!ending">
    <template #scene><BattleScene v-if="card" class="scenery" /><FamilyMeadow v-else /></template>
    <div class="little" data-testid="little" :data-scene="scene.type">
      <h1 class="visually-hidden">{{ t('little.title', { name: hero.condition.hero.name }) }}</h1>
      <p class="visually-hidden" role="status">{{ look.line.text }}</p>
      <LittleBar class="bar" :picture="card?.quest.picture ?? 'scroll'" :stars="stars" />
      <div class="room for-stage">
        <LittleStage
          class="stage"
          :hero="hero.condition.hero"
          :scene="scene"
          :plasters="plastersFor(checklist)"
          :is-hit="!!struck"
        />
      </div>
      <div class="room for-card">
        <LittleCard class="card" :look="look" :ticked="!!struck" @click="voice.say(line)" />
      </div>
      <div class="foot">
        <LittleControls
          v-if="scene.type !== 'rest'"
          :is-tick="scene.type === 'step' || scene.type === 'ready'"
          :can-undo="canUndo"
          :other="other"
          @go="goOn"
          @undo="undo"
          @pick="pick"
        />
        <QuestTiles v-else-if="tiles.length" :cards="tiles" @pick="pick" />
        <ValeWay v-if="isValeOpen" />
      </div>
    </div>
    <template #over>
      <ProofSheet
        v-if="photoFor && card"
        :target="photoFor"
        :picture="card.quest.picture"
        speaks
        @claimed="win"
        @close="photoFor = undefined"
      />
      <FightEnding v-if="ending" :condition="hero.condition" v-bind="ending" @unsaved="skipEnding" />
    </template>
  </PlayScreen>
</template>

<style scoped>
.scenery {
  width: 100%;
  height: 100%;
}
.little {
  --go: clamp(84px, 17vmin, 140px);
  --side: clamp(64px, 13vmin, 104px);
  display: grid;
  grid-template: 'bar' auto 'card' minmax(0, 10fr) 'stage' minmax(0, 8fr) 'foot' auto / minmax(0, 1fr);
  gap: clamp(10px, 2vmin, 20px);
  height: 100%;
  padding: clamp(10px, 2.5vmin, 24px);
}
.bar {
  grid-area: bar;
}
.room {
  display: grid;
  place-items: center;
  container-type: size;
}
.for-stage {
  grid-area: stage;
  align-items: end;
}
.for-card {
  grid-area: card;
}
.stage {
  width: min(100cqw, 100cqh * 10 / 7);
}
.card {
  width: min(90cqw, 94cqh);
}
.foot {
  display: flex;
  grid-area: foot;
  align-items: center;
  justify-content: center;
  gap: var(--s3);
  min-height: var(--go);
}
@media (orientation: landscape) {
  .little {
    grid-template: 'bar bar' auto 'stage card' minmax(0, 1fr) 'foot foot' auto / minmax(0, 5fr) minmax(
        0,
        4fr
      );
  }
}
</style>
