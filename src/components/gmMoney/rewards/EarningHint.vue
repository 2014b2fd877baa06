<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import { useMoney } from '@/components/money/money'
import { activeHeroes } from '@/services/hero/roster'
import { timeToEarn, weeklyPurseGold } from '@/services/town/income'
import { moneyFor } from '@/services/town/paydays'
import { termsOf } from '@/services/town/terms'
import { useFamilyStore } from '@/stores/family'

/** What a price means for each hero who could pay it. Null `heroIds` are the whole family. */
const { price, heroIds } = defineProps<{ price: number; heroIds: string[] | null }>()

const { t, n } = useI18n()
const family = useFamilyStore()
const money = useMoney()

const earners = computed(() =>
  activeHeroes(family.state).map((hero) => ({
    hero,
    weekly: weeklyPurseGold(family.state, hero.id, family.today),
    terms: termsOf(family.state, hero.id),
  })),
)
const buyers = computed(() => earners.value.filter(({ hero }) => heroIds?.includes(hero.id) ?? true))

function wordsFor({ weekly, terms: { rate } }: (typeof earners.value)[number]): string {
  const time = timeToEarn(price, weekly)
  return [
    time
      ? t(`gmRewards.earning.${time.unit}`, { n: n(time.count) }, time.count)
      : t('gmRewards.earning.never'),
    ...(rate
      ? [t('gmRewards.earning.worth', { money: money.format(moneyFor(price, rate), rate.currency) })]
      : []),
  ].join(' · ')
}
</script>

<template>
  <div v-if="price >= 1 && buyers.length" class="earning soft" data-testid="earning">
    <p>{{ t('gmRewards.earning.title') }}</p>
    <p v-for="buyer in buyers" :key="buyer.hero.id" class="buyer">
      <HeroBadge :hero-id="buyer.hero.id" :size="24" />
      <span class="typed"
        ><bdi>{{ buyer.hero.name }}</bdi
        >: {{ wordsFor(buyer) }}</span
      >
    </p>
    <p v-if="buyers.some(({ terms }) => terms.allowance + terms.share > 0)">
      {{ t('gmRewards.earning.terms') }}
    </p>
  </div>
</template>

<style scoped>
.earning.soft {
  display: grid;
  gap: 6px;
  padding: var(--s3);
  border-radius: var(--r-sm);
  background: var(--bg);
  font-size: var(--text-xs);
}
.buyer {
  display: flex;
  align-items: center;
  gap: var(--s2);
  color: var(--text);
  font-size: var(--text-sm);
}
</style>
