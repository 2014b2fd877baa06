import type { Reward } from '@/model/fields'
import { CURRENCIES, LIMITS, type Stars } from '@/model/terms'
import { checkWhole, type FieldProblem } from '../problems'

export const NO_REWARD: Reward = { xp: 0, gp: 0, ap: 0 }

const BY_STARS: Record<Stars, Reward> = {
  1: { xp: 10, gp: 2, ap: 5 },
  2: { xp: 20, gp: 5, ap: 10 },
  3: { xp: 30, gp: 8, ap: 15 },
  4: { xp: 50, gp: 12, ap: 25 },
  5: { xp: 80, gp: 20, ap: 40 },
}

export const defaultReward = (stars: Stars): Reward => ({ ...BY_STARS[stars] })

export const plus = (one: Reward, other: Reward): Reward => ({
  xp: one.xp + other.xp,
  gp: one.gp + other.gp,
  ap: one.ap + other.ap,
})

export const minus = (one: Reward, other: Reward): Reward => ({
  xp: one.xp - other.xp,
  gp: one.gp - other.gp,
  ap: one.ap - other.ap,
})

export const isNothing = ({ xp, gp, ap }: Reward): boolean => xp === 0 && gp === 0 && ap === 0

export function checkReward(reward: Reward): FieldProblem[] {
  return CURRENCIES.flatMap((currency) =>
    checkWhole(`reward.${currency}`, reward[currency], 0, LIMITS.reward),
  )
}
