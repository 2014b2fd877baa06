import type { TestFamily } from './family'
import type { MoveRule } from './moveRule'

export const POWER_HERO_MOVES = {} satisfies Record<string, MoveRule>

/** What summaries and the snapshot must show of a hero's Powers just as whole history does. */
export const powersView = (_family: TestFamily, _heroId: string) => ({})
