import type { MoveRule } from './moveRule'

export const CODE_GM_MOVES = {} satisfies Record<string, MoveRule>
