<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import BedroomScene from '@/components/art/BedroomScene.vue'
import HeroBed from '@/components/art/HeroBed.vue'
import PlacePage from '@/components/hero/PlacePage.vue'
import PlayNote from '@/components/play/PlayNote.vue'
import { useNap } from '@/components/town/nap'
import RestingHero from '@/components/town/RestingHero.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { quoteBedRest, restInBed } from '@/services/town/Lodging'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'

const PICTURES = {
  asleep: 'zzz',
  rested: 'sunrise',
  inFight: 'crossed-swords',
  notSleepy: 'sun',
  oddDate: 'spiral-calendar',
  offer: 'crescent-moon',
  full: 'sparkles',
}

defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const hero = useHeroStore()
const { nap, fallAsleep } = useNap()

const mood = computed((): keyof typeof PICTURES => {
  const { condition } = hero
  if (nap.value) return nap.value
  if (!condition || condition.battle) return 'inFight'
  const quote = quoteBedRest(condition, condition.vitals.lastBedRestOn, family.now)
  if (!quote.ok) return (condition.vitals.lastBedRestOn ?? '') > family.today ? 'oddDate' : 'notSleepy'
  return quote.hp + quote.mp > 0 ? 'offer' : 'full'
})

async function sleep(): Promise<void> {
  if ((await hero.act(restInBed, {}, { quiet: true })).ok) fallAsleep()
}
</script>

<template>
  <PlacePage :hero-id="heroId" at="home" :spoken="t(`home.${mood}`)">
    <template #scene><BedroomScene class="bedroom" :night="mood === 'asleep'" /></template>
    <template #default="{ condition }">
      <PlayNote class="say" role="status" :picture="PICTURES[mood]" :text="t(`home.${mood}`)">
        <PlayButton v-if="mood === 'offer'" tone="action" picture="zzz" @click="sleep">
          {{ t('home.sleep') }}
        </PlayButton>
      </PlayNote>
      <RestingHero :condition="condition" :nap="nap"
        ><HeroBed :face="hero.face" :occupied="nap === 'asleep'"
      /></RestingHero>
    </template>
  </PlacePage>
</template>

<style scoped>
.say {
  justify-content: center;
  width: min(100%, 680px);
  margin-inline: auto;
}
/* On a tall phone the header and the note reach far down the wall, so what hangs there hangs lower. */
@media (max-width: 699px) and (min-height: 760px) {
  .bedroom :deep(:is(.window, .shelf)) {
    top: 305px;
    height: calc(62% - 330px);
  }
}
</style>
