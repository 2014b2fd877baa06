import type { SpellId } from '@/model/vale/terms'
import { say, type Turn } from '../game'

export const spellName = (id: SpellId): string => `@valeGoods.spells.${id}.name`

/** Does nothing if the hero knows it already. */
export function learn(turn: Turn, spell: SpellId): void {
  if (turn.vale.spells.includes(spell)) return
  turn.vale.spells.push(spell)
  turn.beats.push({ type: 'learned', spell })
  say(turn, 'valeGoods.cast.learned', { name: spellName(spell) })
}
