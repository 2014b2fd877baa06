import type { Line } from '@/model/line'
import { COMBAT_RULES } from './combat/rules'
import { settleCombat } from './combat/settle'
import { DELVER_RULES } from './delver/rules'
import { type Die, dieOf } from './dice'
import { settleAmbush } from './explore/ambush'
import { settleFaint } from './explore/fainting'
import { EXPLORE_RULES } from './explore/rules'
import type { Move } from './moves'
import { TOWN_RULES } from './town/rules'
import type { Beat, Game, Rule, Rules, Turn } from './turn'
import { line } from '../lines'

/** A run keeps this many lines of its log. */
const KEPT_LINES = 40

const RULES: Rules<Move> = { ...COMBAT_RULES, ...EXPLORE_RULES, ...DELVER_RULES, ...TOWN_RULES }
const ruleFor = (move: Move): Rule<Move> => RULES[move.type] as Rule<Move>

export interface Played {
  game: Game
  lines: Line[]
  beats: Beat[]
}

export const isOver = ({ run }: Game): boolean => run.place === 'won' || run.place === 'lost'

export function whyNot(game: Game, move: Move): Line | null {
  return isOver(game) ? line('depthsExploreLog.refusals.over') : ruleFor(move).whyNot(game, move)
}

/** All that the player may do now. It is empty only once the run is over. */
export const legalMoves = (game: Game): Move[] =>
  Object.values(RULES)
    .flatMap((rule): Move[] => rule.options(game))
    .filter((move) => whyNot(game, move) === null)

/** Changes `game` itself. Whatever `act` did, a fight with no foes left is won, and a delver at 0 faints. */
export function takeTurn(game: Game, act: (turn: Turn) => void, die: Die = dieOf(game.run)): Played {
  const turn: Turn = { ...game, die, lines: [], beats: [] }
  act(turn)
  settleCombat(turn)
  settleAmbush(turn)
  settleFaint(turn)
  const { run, chest, light, lines, beats } = turn
  run.log = [...run.log, ...lines].slice(-Math.max(KEPT_LINES, lines.length))
  run.logged += lines.length
  return { game: { run, chest, light }, lines, beats }
}

/** For bots, which own their game and have already asked `whyNot`. */
export const playInPlace = (game: Game, move: Move, die?: Die): Played =>
  takeTurn(game, (turn) => ruleFor(move).play(turn, move), die)

/** Leaves `game` as it was. Only tests bring a die of their own. */
export function play(game: Game, move: Move, die?: Die): Played | { refused: Line } {
  const refused = whyNot(game, move)
  return refused ? { refused } : playInPlace(structuredClone(game), move, die)
}
