<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { AMOUNT_PICTURES } from '@/components/play/amounts'
import { streakOf } from '@/services/hero/streak'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'
import { useTravel } from './travel'

const { t } = useI18n()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const hero = useHeroStore()
const travel = useTravel()

const pills = computed(() => {
  const { gp, ap } = hero.balance
  const streak = streakOf(family.state, hero.id, family.today).current
  return [
    { id: 'gp', picture: AMOUNT_PICTURES.gp, value: gp, word: t(gp < 0 ? 'stats.owed' : 'currencies.gp') },
    { id: 'ap', picture: AMOUNT_PICTURES.ap, value: ap, word: t('currencies.ap') },
    ...(streak > 0 ? [{ id: 'streak', picture: 'fire', value: streak, word: t('stats.streak') }] : []),
  ]
})

/** Gold leads to where it is spent. The Wallet explains why there is none. */
const goldPlace = computed(() => (hero.balance.gp > 0 ? 'stall' : 'wallet'))

function followGold(): void {
  feedback.play('tap')
  travel(goldPlace.value)
}
</script>

<template>
  <ul class="hero-purse">
    <li
      v-for="{ id, picture, value, word } in pills"
      :key="id"
      class="night"
      :data-testid="id"
      :data-value="value"
    >
      <ArtPicture :id="picture" />
      <b>{{ id === 'gp' ? Math.abs(value) : value }}</b>
      <small :class="{ plain: value >= 0 }">{{ word }}</small>
      <button
        v-if="id === 'gp'"
        type="button"
        :aria-label="t(goldPlace === 'stall' ? 'app.toStall' : 'app.toWallet')"
        @click="followGold"
      />
    </li>
  </ul>
</template>

<style scoped>
.hero-purse {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6em 0.5em;
}
li {
  position: relative;
  display: flex;
  flex: auto;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  height: 3em;
  padding: 0 0.8em 0 0.3em;
  border-radius: var(--r-pill);
  white-space: nowrap;
}
button {
  position: absolute;
  inset: calc(50% - var(--target-kid) / 2) 0;
  border-radius: var(--r-lg);
}
img {
  width: 2.1em;
}
b {
  font: inherit;
  font-size: 1.5em;
}
small {
  margin-top: 0.3em;
  color: var(--on-night-soft);
  font-size: 1em;
}
/* Between the two hands on a phone, the picture says what each number is. */
@media (max-width: 559px) {
  .plain {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
