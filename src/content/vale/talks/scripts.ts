import type { ChildId, FolkId, PersonId } from '../people'
import { MARKET_TALKS } from './market'
import type { Script } from './topic'
import { VILLAGE_TALKS } from './village'
import { WILD_TALKS } from './wilds'

export type Talker = FolkId | ChildId

export const SCRIPTS: Record<Talker, Script> = { ...VILLAGE_TALKS, ...WILD_TALKS, ...MARKET_TALKS }

export const isTalker = (person: PersonId): person is Talker => Object.hasOwn(SCRIPTS, person)
