import type { MoveRule } from './moveRule'

export const POWER_GM_MOVES = {} satisfies Record<string, MoveRule>
