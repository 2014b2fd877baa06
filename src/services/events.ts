import type { PackItem } from '@/content/pack'
import type { Reward } from '@/model/fields'
import type { Instant } from '@/model/terms'
import type { BattleEffectId } from './battle/BattleEffects'

/** What an action did, for the page to show once it is saved. */
export type GameEvent =
  | { type: 'claimed'; claimId: string; reward: Reward; paid: boolean }
  | { type: 'hit'; choreId: string; minutes: number; hp: number; mp: number }
  | { type: 'won'; hp: number; mp: number }
  | { type: 'ran'; damage: number; grudges: number; fainted: boolean }
  | { type: 'effect'; effect: BattleEffectId; hp: number }
  | { type: 'consumed'; item: PackItem; hp: number; mp: number }
  | { type: 'cast'; castId: string }
  | { type: 'rested' }
  | { type: 'bought'; price: number }
  | { type: 'paid'; at: Instant }
  | { type: 'judged'; claimIds: string[] }
  | { type: 'saved'; id: string }

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>

export function eventIn<Type extends GameEvent['type']>(
  events: readonly GameEvent[],
  type: Type,
): EventOf<Type> | undefined {
  return events.find((event): event is EventOf<Type> => event.type === type)
}
