import type { HeroClass } from '@/model/terms'

interface Growth {
  first: number
  perLevel: number
}

export interface ClassRule {
  hp: Growth
  mp: Growth
  /** Percentages of the maximum, given after winning a quest fight. */
  afterWin: { hp: number; mp: number }
}

export const CLASS_RULES: Record<HeroClass, ClassRule> = {
  warrior: { hp: { first: 60, perLevel: 10 }, mp: { first: 10, perLevel: 2 }, afterWin: { hp: 10, mp: 0 } },
  ranger: { hp: { first: 50, perLevel: 8 }, mp: { first: 20, perLevel: 4 }, afterWin: { hp: 5, mp: 5 } },
  healer: { hp: { first: 45, perLevel: 7 }, mp: { first: 30, perLevel: 6 }, afterWin: { hp: 15, mp: 0 } },
  mage: { hp: { first: 35, perLevel: 5 }, mp: { first: 40, perLevel: 8 }, afterWin: { hp: 0, mp: 10 } },
}
