<script setup lang="ts">
import { computed, onUnmounted, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import BedroomScene from '@/components/art/BedroomScene.vue'
import HeroBed from '@/components/art/HeroBed.vue'
import HeroFigure from '@/components/art/HeroFigure.vue'
import HeroDock from '@/components/hero/HeroDock.vue'
import StatBar from '@/components/hero/StatBar.vue'
import PlayNote from '@/components/play/PlayNote.vue'
import PlayScreen from '@/components/play/PlayScreen.vue'
import SpeakButton from '@/components/play/SpeakButton.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { quoteBedRest, restInBed } from '@/services/town/Lodging'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroPage, useHeroStore } from '@/stores/hero'

const NAP_MS = 3000
const PICTURES = {
  asleep: 'zzz',
  rested: 'sunrise',
  inFight: 'crossed-swords',
  notSleepy: 'sun',
  offer: 'crescent-moon',
  full: 'sparkles',
}

const { heroId } = defineProps<{ heroId: string }>()

useHeroPage(() => heroId)

const { t } = useI18n()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const hero = useHeroStore()

const nap = ref<'asleep' | 'rested'>()
const mood = computed((): keyof typeof PICTURES => {
  const { condition } = hero
  if (nap.value) return nap.value
  if (!condition || condition.battle) return 'inFight'
  const quote = quoteBedRest(condition, condition.vitals.lastBedRestOn, family.now)
  if (!quote.ok) return 'notSleepy'
  return quote.hp + quote.mp > 0 ? 'offer' : 'full'
})

let alarm: ReturnType<typeof setTimeout> | undefined
onUnmounted(() => clearTimeout(alarm))

async function sleep(): Promise<void> {
  if (!(await hero.act(restInBed, {}, { quiet: true })).ok) return
  nap.value = 'asleep'
  feedback.play('sleep')
  alarm = setTimeout(() => (nap.value = 'rested'), NAP_MS)
}
</script>

<template>
  <PlayScreen v-if="hero.condition">
    <template #scene><BedroomScene :night="mood === 'asleep'" /></template>
    <div class="home">
      <header class="night">
        <h1>{{ t('home.title') }}</h1>
        <div class="bars">
          <StatBar kind="hp" :value="hero.condition.hp" :max="hero.condition.maxHp" />
          <StatBar kind="mp" :value="hero.condition.mp" :max="hero.condition.maxMp" />
        </div>
      </header>
      <PlayNote class="say" role="status" :picture="PICTURES[mood]" :text="t(`home.${mood}`)">
        <SpeakButton :text="t(`home.${mood}`)" />
        <PlayButton
          v-if="mood === 'offer' || mood === 'full'"
          class="sleep"
          :tone="mood === 'offer' ? 'action' : 'paper'"
          picture="zzz"
          @click="sleep"
        >
          {{ t('home.sleep') }}
        </PlayButton>
      </PlayNote>
      <div class="room">
        <HeroFigure
          v-if="mood !== 'asleep'"
          class="figure"
          :face="hero.face"
          :hero-class="hero.condition.hero.heroClass"
          :pose="mood === 'rested' ? 'cheer' : hero.condition.hp ? 'idle' : 'fainted'"
        />
        <HeroBed class="bed" :face="hero.face" :occupied="mood === 'asleep'" />
      </div>
    </div>
    <HeroDock at="home" />
  </PlayScreen>
</template>

<style scoped>
.home {
  display: grid;
  grid-template: auto auto minmax(120px, 1fr) / minmax(0, 1fr);
  justify-items: center;
  gap: var(--s3);
  height: 100%;
  padding: var(--s3) var(--s3) clamp(110px, 16vmin, 136px);
  overflow-y: auto;
}
header,
.say {
  width: min(100%, 680px);
}
header {
  display: flex;
  align-items: center;
  gap: var(--s4);
  padding: var(--s3) var(--s4);
  border-radius: var(--r-lg);
}
h1 {
  font-size: clamp(var(--text-xl), 4vmin, var(--text-2xl));
}
.bars {
  display: grid;
  flex: 1;
  gap: 6px;
  font-size: clamp(13px, 2.2vmin, 18px);
}
.room {
  display: flex;
  align-items: flex-end;
  justify-content: center;
  width: 100%;
  container-type: size;
}
.figure {
  width: min(36cqw, 64cqh);
}
.bed {
  width: min(64cqw, 115cqh);
}
.say {
  column-gap: var(--s2);
}
.sleep {
  flex: 1 1 6em;
  margin-bottom: var(--s1);
}
</style>
