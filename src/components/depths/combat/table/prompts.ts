import { manoeuvreKey, nameAt } from '@/content/depths/wordKeys'
import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { isDoubleOne, isDoubleSix } from '@/services/depths/combat/shifting'
import type { Banner } from '../show/frames'
import { panelLine } from '../words'
import type { Attack, Card } from './attack'

/** What the one big button says and does. A hint does nothing. */
export type Prompt = { line: Line } & (
  { does: 'roll' | 'miss' | 'skip' | 'hint' } | { does: 'strike' | 'best'; manoeuvre: string; target: number }
)

/** A roll that is news by itself, before anything is done with it. */
export function eventOf({ combat }: Run, cards: Card[]): Banner | undefined {
  if (!combat?.dice) return undefined
  if (isDoubleSix(combat.dice)) return 'doubleSix'
  if (isDoubleOne(combat.dice)) return 'doubleOne'
  return cards.some(({ isExact, isMatched }) => isExact && isMatched) ? 'exact' : undefined
}

/** Assist offers its choice until the player has shifted the dice to one of their own. */
export function promptOf({ hand, cards, best, balk, isShifted, target }: Attack, assists: boolean): Prompt {
  if (!hand.value) return { does: 'roll', line: panelLine('prompt.roll') }
  if (!best.value) return { does: 'miss', line: panelLine('prompt.miss') }
  const named = (manoeuvre: string): Line['args'] => ({ move: nameAt(manoeuvreKey(manoeuvre)) })
  const [match, another] = cards.value.filter((card) => card.isMatched).map((card) => card.manoeuvre.id)
  if (match && !another && (isShifted.value || !assists)) {
    return {
      does: 'strike',
      manoeuvre: match,
      target: target.value,
      line: panelLine('prompt.strike', named(match)),
    }
  }
  if (assists) {
    const key = best.value.target === target.value ? 'prompt.best' : 'prompt.bestElsewhere'
    return { does: 'best', ...best.value, line: panelLine(key, named(best.value.manoeuvre)) }
  }
  return { does: 'hint', line: panelLine(`hints.${another ? 'pick' : (balk.value ?? 'shift')}`) }
}
