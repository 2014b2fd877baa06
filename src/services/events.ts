import type { PackItem } from '@/content/pack'
import type { Reward } from '@/model/fields'
import type { Direction, Side } from '@/model/templeTerms'
import type { Instant } from '@/model/terms'
import type { BattleEffectId } from './battle/BattleEffects'
import type { Played } from './depths/play'
import type { Game } from './depths/turn'
import type { Find } from './items/ChestLoot'
import type { TempleUse } from './items/ItemRules'
import type { Played as PlayedInVale } from './vale/play'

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
  | { type: 'trapped'; damage: number }
  | { type: 'fainted' }
  | { type: 'unlocked'; direction: Direction; by: 'key' | 'bomb' }
  | { type: 'unsealed' }
  | { type: 'answered'; isRight: boolean }
  | { type: 'refreshed'; hp: number; mp: number }
  | { type: 'used'; use: TempleUse; side: Side | undefined }
  | { type: 'moved'; seconds: number; hp: number }
  | { type: 'found'; find: Find }
  | { type: 'beaten'; find: Find }
  | { type: 'freed'; find: Find }
  | { type: 'delved'; played: Played; before: Game }
  | { type: 'strolled'; played: PlayedInVale }

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>

export function eventIn<Type extends GameEvent['type']>(
  events: readonly GameEvent[],
  type: Type,
): EventOf<Type> | undefined {
  return events.find((event): event is EventOf<Type> => event.type === type)
}
