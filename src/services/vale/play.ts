import type { Line } from '@/model/line'
import { line } from '../lines'
import type { Beat, Game, Rule, Rules, Turn, Vale } from './game'
import { GOODS_RULES } from './goods/rules'
import { HOME_RULES } from './home/rules'
import type { Move } from './moves'
import { PEOPLE_RULES } from './people/rules'
import { PET_RULES } from './pets/rules'

const RULES: Rules<Move> = { ...GOODS_RULES, ...PET_RULES, ...PEOPLE_RULES, ...HOME_RULES }
const ruleFor = (move: Move): Rule<Move> => RULES[move.type] as Rule<Move>

export interface Played {
  vale: Vale
  lines: Line[]
  beats: Beat[]
}

export function whyNot(game: Game, move: Move): Line | null {
  if (game.area.id === 'market' && !game.moment.isNight) return line('valeView.marketShut')
  return ruleFor(move).whyNot(game, move)
}

/** All that the hero may do in this area now. */
export const legalMoves = (game: Game): Move[] =>
  Object.values(RULES)
    .flatMap((rule): Move[] => rule.options(game))
    .filter((move) => whyNot(game, move) === null)

/** Leaves `game` as it was. */
export function play(game: Game, move: Move, newId: () => string): Played | { refused: Line } {
  const refused = whyNot(game, move)
  if (refused) return { refused }
  const turn: Turn = { ...game, vale: structuredClone(game.vale), newId, lines: [], beats: [] }
  ruleFor(move).play(turn, move)
  return { vale: turn.vale, lines: turn.lines, beats: turn.beats }
}
