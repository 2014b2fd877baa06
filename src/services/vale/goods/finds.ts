import type { Find } from '@/content/vale/area'
import type { AreaId } from '@/model/vale/terms'
import { line } from '../../lines'
import type { Moment } from '../clock'
import { type Game, isUsedOn, markOf, raiseMark, type Rule, say, type Vale } from '../game'
import { gainPiece } from '../home/pieces'
import { entriesOf, gain, whyNoRoom } from './bag'
import { whyTooBig } from './patches'
import { learn } from './spells'

/** Under it are `name` and `text`, which come with the area's pack. */
export const findKey = (area: AreaId, findId: string): string =>
  `vale${area.charAt(0).toUpperCase()}${area.slice(1)}.finds.${findId}`

const findOf = ({ area }: Game, id: string): Find | undefined => area.finds.find((find) => find.id === id)

const treatKey = ({ id }: Find): string => `treat/${id}`

/** A night keeps its date past midnight. */
export const isUnfound = (vale: Vale, find: Find, { date }: Moment): boolean =>
  find.isNightly ? !isUsedOn(vale, treatKey(find), date) : markOf(vale, `found/${find.id}`) === 0

/** A find can be looked at for ever, and gives only once, or once a night. */
export const search: Rule<{ type: 'search'; find: string }> = {
  options: ({ area }) => area.finds.map(({ id }) => ({ type: 'search', find: id })),
  whyNot(game, move) {
    const find = findOf(game, move.find)
    return find ? whyTooBig(game, find.at) : line('valeGoods.notHere')
  },
  play(turn, move) {
    const find = findOf(turn, move.find)
    if (!find) return
    say(turn, `${findKey(turn.area.id, find.id)}.text`)
    if (!isUnfound(turn.vale, find, turn.moment)) {
      if (find.isNightly) say(turn, 'valeGoods.hadTonight')
      else if (find.gives ?? find.teaches ?? find.piece) say(turn, 'valeGoods.foundBefore')
      return
    }
    if (find.isNightly) {
      // Unlike a gift that comes once, it waits for room, or the bag would have no limit.
      const [full] = entriesOf(find.gives ?? {}).flatMap((gift) => whyNoRoom(turn.vale, ...gift) ?? [])
      if (full) return void turn.lines.push(full)
      turn.vale.usedOn[treatKey(find)] = turn.moment.date
    }
    raiseMark(turn, `found/${find.id}`)
    for (const [element, count] of entriesOf(find.gives ?? {})) gain(turn, element, count)
    if (find.teaches) learn(turn, find.teaches)
    if (find.piece) gainPiece(turn, find.piece)
  },
}
