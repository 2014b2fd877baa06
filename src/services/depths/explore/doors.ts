import type { Line } from '@/model/line'
import type { Exit } from '@/model/depths/floor'
import type { Run } from '@/model/depths/run'
import { beginPatrol } from '../combat/begin'
import { countOf, spendItem } from '../delver/pack'
import { hurt } from '../delver/stamina'
import { d66 } from '../dice'
import { bothSidesOf, unbar } from '../map/exits'
import type { ExploreMove } from '../moves'
import { countDeed, type Game, roomAt, type Rules, type Turn } from '../turn'
import { chanceOfCheck, check, plusOf, TOTALS } from './checks'
import { isExploring, whyNotExplore } from './freedom'
import { exitWords, refusal, tell } from './log'

const LEVER_WORKS_ON = 3
const SLAB_MOVES_ON = 6
/** What waiting costs a delver who has no ration. */
export const HUNGRY_WAIT = 2

/** The one try at a shut exit. */
interface Way {
  chance(run: Run): number
  attempt(turn: Turn): boolean
}

function oneDie(name: string, atLeast: number, plusFor: (run: Run) => number): Way {
  return {
    chance: (run) => Math.max(0, Math.min(6, 7 - atLeast + plusFor(run))) / 6,
    attempt(turn) {
      const roll = turn.die()
      const plus = plusFor(turn.run)
      const isPassed = roll + plus >= atLeast
      turn.beats.push({ type: 'checked', dice: [roll], plus, atLeast, isPassed })
      tell(turn, `${name}.${isPassed ? 'opens' : 'fails'}`, { roll, plus, total: roll + plus, atLeast })
      return isPassed
    },
  }
}

const WAYS = {
  lever: oneDie('lever', LEVER_WORKS_ON, () => 0),
  heave: oneDie('slab', SLAB_MOVES_ON, (run) => plusOf(run, 'discipline')),
  pick: {
    chance: (run) =>
      TOTALS.reduce((sum, { total, ways }) => sum + ways * chanceOfCheck(run, 'precision', total), 0) / 36,
    attempt(turn) {
      const [first, second] = d66(turn.die)
      tell(turn, 'lock.rolls', { first, second, total: first + second })
      const isPassed = check(turn, 'precision', first + second)
      tell(turn, isPassed ? 'lock.opens' : 'lock.fails')
      if (isPassed) countDeed(turn, 'locks')
      else spendItem(turn, 'lock-pick')
      return isPassed
    },
  },
} satisfies Record<string, Way>

export const wayToForce = ({ kind }: Exit): keyof typeof WAYS =>
  kind === 'portcullis' ? 'lever' : kind === 'slab' ? 'heave' : 'pick'

/** From 0 to 1. */
export const chanceOfForcing = (run: Run, exit: Exit): number => WAYS[wayToForce(exit)].chance(run)

export function whyNotOpen(game: Game, index: number): Line | null {
  const exit = roomAt(game.run).exits[index]
  if (!exit) return refusal('noExit')
  return exit.shut ? null : refusal('notShut', exitWords(exit))
}

const shutExits = (game: Game): number[] =>
  isExploring(game) ? roomAt(game.run).exits.flatMap(({ shut }, index) => (shut ? [index] : [])) : []

function goHungry(turn: Turn): void {
  tell(turn, 'wait.hungry')
  const lost = Math.min(HUNGRY_WAIT, turn.run.delver.stamina - 1)
  if (lost > 0) hurt(turn, lost)
}

export const DOOR_RULES: Rules<Extract<ExploreMove, { type: 'force' | 'wait' }>> = {
  force: {
    options: (game) => shutExits(game).map((exit) => ({ type: 'force', exit })),
    whyNot(game, move) {
      const refused = whyNotExplore(game) ?? whyNotOpen(game, move.exit)
      const exit = roomAt(game.run).exits[move.exit]
      if (refused || !exit) return refused
      if (exit.tried) return refusal('triedExit', exitWords(exit))
      return wayToForce(exit) === 'pick' && !countOf(game.run.delver, 'lock-pick') ? refusal('noPick') : null
    },
    play(turn, move) {
      const { floor } = turn.run
      const exit = roomAt(turn.run).exits[move.exit]
      if (!exit) return
      if (WAYS[wayToForce(exit)].attempt(turn)) unbar(floor, exit)
      else for (const side of bothSidesOf(floor, exit)) side.tried = true
    },
  },
  wait: {
    options: (game) => shutExits(game).map((exit) => ({ type: 'wait', exit })),
    whyNot: (game, move) => whyNotExplore(game) ?? whyNotOpen(game, move.exit),
    play(turn, move) {
      const exit = roomAt(turn.run).exits[move.exit]
      if (!exit) return
      if (countOf(turn.run.delver, 'ration') > 0) {
        tell(turn, 'wait.eats')
        spendItem(turn, 'ration')
      } else goHungry(turn)
      unbar(turn.run.floor, exit)
      tell(turn, 'wait.opens', exitWords(exit))
      beginPatrol(turn)
    },
  },
}
