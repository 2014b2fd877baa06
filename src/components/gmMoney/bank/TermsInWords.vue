<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useGmWords } from '@/components/gm/parts/words'
import { useMoney } from '@/components/money/money'
import type { Rate, Terms } from '@/model/money'
import type { Hero } from '@/model/rows'
import { weeklyQuestGold } from '@/services/town/income'
import { moneyFor } from '@/services/town/paydays'
import { afterAYear, shareExample } from '@/services/town/termsDraft'
import { useFamilyStore } from '@/stores/family'

const { hero, terms } = defineProps<{ hero: Hero; terms: Terms }>()

const { t, n } = useI18n()
const family = useFamilyStore()
const money = useMoney()
const words = useGmWords()

const questGold = computed(() => Math.round(weeklyQuestGold(family.state, hero.id, family.today)))
const say = (what: string, named: object = {}): string =>
  t(`gmBank.said.${what}`, { name: hero.name, ...named })

function rateInWords(rate: Rate): string {
  const worth = (gp: number): object => ({
    gold: words.gold(gp),
    money: money.format(moneyFor(gp, rate), rate.currency),
  })
  const week = questGold.value + terms.allowance
  return [say('rate', worth(rate.gp)), ...(week > 0 ? [say('week', worth(week))] : [])].join(' ')
}

const lines = computed(() => {
  const { allowance, share, interest: percent, rate } = terms
  const all = {
    coin: allowance > 0 && say('allowance', { gold: words.gold(allowance) }),
    bank: share > 0 && say('share', shareExample(share)),
    'chart-increasing': percent > 0 && say('interest', { percent, grown: n(afterAYear(100, percent)) }),
    'dollar-banknote': rate && rateInWords(rate),
  }
  return Object.entries(all).filter(([, text]) => text)
})
</script>

<template>
  <ul v-if="lines.length" data-testid="terms-in-words">
    <li v-for="[picture, text] in lines" :key="picture">
      <ArtPicture :id="picture" :size="22" /><span class="typed">{{ text }}</span>
    </li>
  </ul>
  <p v-else class="soft typed">{{ say('none') }}</p>
</template>

<style scoped>
ul {
  display: grid;
  gap: var(--s2);
  font-size: var(--text-sm);
}
li {
  display: flex;
  align-items: start;
  gap: var(--s2);
}
</style>
