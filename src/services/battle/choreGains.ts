import { percentOf } from '../hero/levels'

export interface ChoreGainsInput {
  maxHp: number
  maxMp: number
  questFight: boolean
  charged?: boolean
  moonlit?: boolean
}

/** What one finished chore gives back. A free fight gives no MP, because it could be farmed. */
export function choreGains({ maxHp, maxMp, questFight, charged, moonlit }: ChoreGainsInput): {
  hp: number
  mp: number
} {
  return {
    hp: moonlit ? percentOf(maxHp, 5) : 0,
    mp: questFight ? percentOf(maxMp, 10) * (charged ? 2 : 1) : 0,
  }
}
