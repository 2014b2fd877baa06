<script setup lang="ts">
import { computed, onUnmounted, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import BedroomScene from '@/components/art/BedroomScene.vue'
import HeroBed from '@/components/art/HeroBed.vue'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import PlacePage from '@/components/hero/PlacePage.vue'
import PlayNote from '@/components/play/PlayNote.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { quoteBedRest, restInBed } from '@/services/town/Lodging'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'

const NAP_MS = 3000
const PICTURES = {
  asleep: 'zzz',
  rested: 'sunrise',
  inFight: 'crossed-swords',
  notSleepy: 'sun',
  offer: 'crescent-moon',
  full: 'sparkles',
}

defineProps<{ heroId: string }>()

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
  <PlacePage :hero-id="heroId" at="home" :spoken="t(`home.${mood}`)">
    <template #scene><BedroomScene :night="mood === 'asleep'" /></template>
    <template #default="{ condition }">
      <PlayNote class="say" role="status" :picture="PICTURES[mood]" :text="t(`home.${mood}`)">
        <PlayButton
          v-if="mood === 'offer' || mood === 'full'"
          :tone="mood === 'offer' ? 'action' : 'paper'"
          picture="zzz"
          @click="sleep"
        >
          {{ t('home.sleep') }}
        </PlayButton>
      </PlayNote>
      <div class="room">
        <HeroAvatar
          v-if="mood !== 'asleep'"
          class="figure"
          :hero="condition.hero"
          :pose="mood === 'rested' ? 'cheer' : condition.hp ? 'idle' : 'fainted'"
        />
        <HeroBed class="bed" :face="hero.face" :occupied="mood === 'asleep'" />
      </div>
    </template>
  </PlacePage>
</template>

<style scoped>
.say {
  justify-content: center;
  width: min(100%, 680px);
  margin-inline: auto;
}
.room {
  display: flex;
  flex: 1 0 130px;
  align-items: flex-end;
  justify-content: center;
  container-type: size;
}
.figure {
  width: min(36cqw, 64cqh);
}
.bed {
  width: min(64cqw, 115cqh);
}
</style>
