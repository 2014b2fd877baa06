import { CODE_LENGTH, CODE_PICTURES } from '@/content/codes'
import { removeCode, setCode } from '@/services/gm/codes'
import { activeHeroes } from '@/services/hero/roster'
import { type MoveRule, rowsIn, rule } from './moveRule'

export const CODE_GM_MOVES = {
  setCode: rule(setCode, 1, ({ state, dice }) => ({
    heroId: dice.pick(activeHeroes(state)).id,
    pictures: Array.from({ length: CODE_LENGTH }, () => dice.pick(CODE_PICTURES)),
  })),
  removeCode: rule(removeCode, 1, ({ state, dice }) => ({ heroId: dice.pick(rowsIn(state.code)).heroId })),
} satisfies Record<string, MoveRule>
