<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { BENCH } from '@/components/art/town/rooms'
import ShapeArt from '@/components/art/town/ShapeArt.vue'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import KeeperPage from '@/components/town/KeeperPage.vue'
import { useNap } from '@/components/town/nap'
import RestingHero from '@/components/town/RestingHero.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { quoteBench, restOnBench } from '@/services/town/Lodging'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'

defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const hero = useHeroStore()
const { nap, fallAsleep } = useNap()

const quote = computed(() => {
  const { condition } = hero
  return condition && !condition.battle
    ? quoteBench(condition, condition.vitals.lastBenchOn, family.now)
    : undefined
})
const line = computed(() => {
  if (nap.value) return t(`hospital.${nap.value}`)
  if (!quote.value) return t('hospital.inFight')
  return quote.value.ok
    ? t('hospital.offer', { hp: quote.value.hp })
    : t(`hospital.${quote.value.refusal.code}`)
})

async function rest(): Promise<void> {
  if ((await hero.act(restOnBench, {})).ok) fallAsleep()
}
</script>

<template>
  <KeeperPage
    v-slot="{ condition }"
    :hero-id="heroId"
    at="hospital"
    gauges="vitals"
    :line="line"
    :glad="nap === 'rested'"
  >
    <PlayButton v-if="quote?.ok" class="rest" tone="action" picture="mending-heart" @click="rest">
      {{ t('hospital.rest') }}
    </PlayButton>
    <RestingHero :condition="condition" :nap="nap" with-windows>
      <ShapeArt :shapes="BENCH" :width="300" :height="150" />
      <div v-if="nap === 'asleep'" class="seated"><HeroAvatar :hero="condition.hero" pose="asleep" /></div>
    </RestingHero>
  </KeeperPage>
</template>

<style scoped>
.rest {
  align-self: center;
  width: min(100%, 400px);
}
.seated {
  position: absolute;
  inset: auto 32% 20% 18%;
}
</style>
