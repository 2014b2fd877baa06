import { useI18n } from 'vue-i18n'
import { useFormats } from '@/components/ui/format'
import type { Reward } from '@/model/fields'
import { CURRENCIES } from '@/model/terms'
import { useFamilyStore } from '@/stores/family'

export interface GmWords {
  hero(heroId: string): string
  heroes(heroIds: string[]): string
  /** "5 gold", which never breaks across lines. */
  gold(gp: number): string
  /** "20 XP · 5 gold", leaving out what is 0. */
  reward(reward: Reward, options?: { signed: boolean }): string
}

export function useGmWords(): GmWords {
  const { t, n } = useI18n()
  const family = useFamilyStore()
  const formats = useFormats()

  const hero = (heroId: string): string => family.state.hero.get(heroId)?.name || t('gmParts.erasedHero')

  return {
    hero,
    heroes: (heroIds) => formats.list(heroIds.map(hero)),
    gold: (gp) => t('amounts.gp', { n: n(gp) }).replace(' ', '\u00a0'),
    reward(reward, options) {
      const signDisplay = options?.signed ? 'always' : 'auto'
      const amounts = CURRENCIES.filter((currency) => reward[currency] !== 0).map((currency) =>
        t(`amounts.${currency}`, { n: n(reward[currency], { signDisplay }) }).replace(' ', '\u00a0'),
      )
      return amounts.join(' · ') || t('gmParts.noReward')
    },
  }
}
