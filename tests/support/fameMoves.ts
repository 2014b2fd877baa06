import type { TestFamily } from './family'
import type { MoveRule } from './moveRule'

export const FAME_HERO_MOVES = {} satisfies Record<string, MoveRule>

export const FAME_GM_MOVES = {} satisfies Record<string, MoveRule>

/** What summaries and the snapshot must show of a hero's badges just as whole history does. */
export const fameView = (_family: TestFamily, _heroId: string) => ({})
