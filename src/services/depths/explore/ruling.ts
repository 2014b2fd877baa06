import type { Line } from '@/model/line'
import type { Exit } from '@/model/depths/floor'
import type { Run } from '@/model/depths/run'
import { sheetOf } from '../delver/sheet'
import { d66, type Die, pairText } from '../dice'
import { bothSidesOf, unbar } from '../map/exits'
import type { Ruling } from '../moves'
import { isOver, type Played, takeTurn } from '../play'
import { countDeed, type Game, roomAt, type Rule, type Turn } from '../turn'
import { whyNotOpen } from './doors'
import { exitWords, refusal, tell } from './log'
import { thingKey, thingsHere } from './things'

type RulingRule<R> = Omit<Rule<R>, 'options'>

const failedExits = (run: Run): Exit[] => roomAt(run).exits.filter(({ shut, tried }) => shut && tried)
const hasFailedTry = (run: Run): boolean =>
  failedExits(run).length > 0 || Object.values(roomAt(run).done).includes(false)

/** What a failure cost stays lost. */
function giveTriesBack(turn: Turn): void {
  const { run } = turn
  const { done } = roomAt(run)
  for (const thing of thingsHere(run).filter(({ id }) => done[id] === false)) {
    delete done[thing.id]
    tell(turn, 'ruling.thingAgain', { thing: `@${thingKey(run, thing)}.do` })
  }
  for (const exit of failedExits(run)) {
    for (const side of bothSidesOf(run.floor, exit)) side.tried = false
    tell(turn, 'ruling.exitAgain', exitWords(exit))
  }
}

const RULINGS: { [Type in Ruling['type']]: RulingRule<Extract<Ruling, { type: Type }>> } = {
  reroll: {
    whyNot: ({ run }) =>
      run.combat?.dice || (run.place === 'floor' && hasFailedTry(run)) ? null : refusal('nothingToReroll'),
    play(turn) {
      const { combat } = turn.run
      if (!combat?.dice) return giveTriesBack(turn)
      const pair = d66(turn.die)
      tell(turn, 'ruling.reroll', { before: pairText(combat.dice), roll: pairText(pair) })
      combat.dice = pair
      turn.beats.push({ type: 'rolled', pair: [...pair] })
    },
  },
  open: {
    whyNot: (game, { exit }) => (game.run.place === 'floor' ? whyNotOpen(game, exit) : refusal('inTown')),
    play(turn, ruling) {
      const exit = roomAt(turn.run).exits[ruling.exit]
      if (!exit) return
      unbar(turn.run.floor, exit)
      tell(turn, 'ruling.open', exitWords(exit))
    },
  },
  'set-stamina': {
    whyNot({ run }, { stamina }) {
      const most = sheetOf(run.delver).fullStamina
      return Number.isInteger(stamina) && stamina >= 1 && stamina <= most
        ? null
        : refusal('stamina', { most })
    },
    play(turn, { stamina }) {
      tell(turn, 'ruling.stamina', { before: turn.run.delver.stamina, n: stamina })
      turn.run.delver.stamina = stamina
    },
  },
}

const ruleFor = ({ type }: Ruling): RulingRule<Ruling> => RULINGS[type] as RulingRule<Ruling>

export const whyNotRule = (game: Game, ruling: Ruling): Line | null =>
  isOver(game) ? refusal('over') : ruleFor(ruling).whyNot(game, ruling)

/** The Game Master's move. Leaves `game` as it was. Only tests bring a die of their own. */
export function rule(game: Game, ruling: Ruling, die?: Die): Played | { refused: Line } {
  const refused = whyNotRule(game, ruling)
  if (refused) return { refused }
  const act = (turn: Turn): void => {
    countDeed(turn, 'rulings')
    ruleFor(ruling).play(turn, ruling)
  }
  return takeTurn(structuredClone(game), act, die)
}
