<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroBed from '@/components/art/HeroBed.vue'
import { useGainWords } from '@/components/gear/gains'
import { useTravel } from '@/components/hero/travel'
import DealDialog from '@/components/town/DealDialog.vue'
import GoldAmount from '@/components/town/GoldAmount.vue'
import KeeperPage from '@/components/town/KeeperPage.vue'
import { useNap } from '@/components/town/nap'
import RestingHero from '@/components/town/RestingHero.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { hintsOf } from '@/services/town/hints'
import { quoteRoom, roomCost, takeRoom } from '@/services/town/Lodging'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'

defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const gainWords = useGainWords()
const hero = useHeroStore()
const travel = useTravel()
const { nap, fallAsleep } = useNap()

const price = computed(() => roomCost(hero.condition?.level ?? 1))
const quote = computed(() =>
  hero.condition && !hero.condition.battle
    ? quoteRoom(family.state, hero.condition, family.today)
    : undefined,
)
const isBedFree = computed(() => !!hero.condition && !!hintsOf(family.state, hero.condition, family.now).home)
const line = computed(() => {
  if (nap.value) return t(`hotel.${nap.value}`)
  if (!quote.value) return t('home.inFight')
  const refusal = quote.value.ok ? undefined : quote.value.refusal
  const offer = t(`hotel.${refusal?.code ?? 'offer'}`, { ...refusal?.params, price: price.value })
  return isBedFree.value ? `${offer} ${t('hotel.bedIsFree')}` : offer
})

const quoted = ref<{ price: number; gains: string }>()
function ask(): void {
  if (quote.value?.ok) quoted.value = { price: price.value, gains: gainWords(quote.value) }
}

async function pay(): Promise<void> {
  if (quoted.value && (await hero.act(takeRoom, { price: quoted.value.price })).ok) fallAsleep()
}
</script>

<template>
  <KeeperPage
    :hero-id="heroId"
    at="hotel"
    gauges="both"
    :line="line"
    :covered="!!quoted"
    :dim="nap === 'asleep'"
    :glad="nap === 'rested'"
  >
    <template #default="{ condition }">
      <div v-if="quote?.ok || isBedFree" class="play-buttons">
        <PlayButton v-if="isBedFree" tone="action" picture="house" @click="travel('home')">
          {{ t('play.toBed') }}
        </PlayButton>
        <PlayButton v-if="quote?.ok" :tone="isBedFree ? 'paper' : 'action'" picture="key" @click="ask">
          {{ t('hotel.take') }} <GoldAmount :gp="price" />
        </PlayButton>
      </div>
      <RestingHero :condition="condition" :nap="nap" with-windows>
        <HeroBed :face="hero.face" :occupied="nap === 'asleep'" />
      </RestingHero>
    </template>
    <template #over>
      <DealDialog
        v-if="quoted"
        picture="bed"
        :title="t('hotel.room')"
        :text="t('hotel.ask', { gains: quoted.gains })"
        :price="quoted.price"
        :verb="t('hotel.pay')"
        :agree="pay"
        @close="quoted = undefined"
      />
    </template>
  </KeeperPage>
</template>

<style scoped>
.play-buttons {
  gap: var(--s3) var(--s2);
  width: min(100%, 560px);
  margin-inline: auto;
}
.play-buttons > button {
  gap: 0.25em;
  padding-inline: var(--s2);
  font-size: clamp(1.125rem, 4vw, var(--text-xl));
}
</style>
