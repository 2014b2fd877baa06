import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { useMoney } from '@/components/money/money'
import { moneyFor } from '@/services/town/paydays'
import { savingsOf } from '@/services/town/purse'
import { termsOf } from '@/services/town/terms'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'

/** A child who can't read tells the two apart by these, so they are the same everywhere. */
export const POT_PICTURES = { purse: 'money-bag', savings: 'pig-face' } as const

export interface Pots {
  purse: ComputedRef<number>
  savings: ComputedRef<number>
  /** "Worth $1.50", or nothing when the hero has no rate. */
  worthOf(gp: number): string
  spoken: ComputedRef<string>
}

export function usePots(): Pots {
  const { t } = useI18n()
  const family = useFamilyStore()
  const hero = useHeroStore()
  const money = useMoney()

  const purse = computed(() => hero.balance.gp)
  const savings = computed(() => savingsOf(family.state, hero.id, family.today))
  const say = (pot: string, gp: number): string =>
    t(`pots.say.${pot}${gp < 0 ? 'Owed' : ''}`, { gp: Math.abs(gp) })

  return {
    purse,
    savings,
    worthOf(gp) {
      const { rate } = termsOf(family.state, hero.id)
      return rate && gp > 0 ? t('pots.worth', { money: money.format(moneyFor(gp, rate), rate.currency) }) : ''
    },
    spoken: computed(() => `${say('purse', purse.value)} ${say('savings', savings.value)}`),
  }
}
