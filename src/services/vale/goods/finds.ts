import type { Find } from '@/content/vale/area'
import type { AreaId } from '@/model/vale/terms'
import { line } from '../../lines'
import { type Game, markOf, raiseMark, type Rule, say } from '../game'
import { gainPiece } from '../home/pieces'
import { entriesOf, gain } from './bag'
import { whyTooBig } from './patches'
import { learn } from './spells'

/** Under it are `name` and `text`, which come with the area's pack. */
export const findKey = (area: AreaId, findId: string): string =>
  `vale${area.charAt(0).toUpperCase()}${area.slice(1)}.finds.${findId}`

const findOf = ({ area }: Game, id: string): Find | undefined => area.finds.find((find) => find.id === id)

/** A find can be looked at for ever, and gives only once. */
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
    if (markOf(turn.vale, `found/${find.id}`) > 0) {
      if (find.gives ?? find.teaches ?? find.piece) say(turn, 'valeGoods.foundBefore')
      return
    }
    raiseMark(turn, `found/${find.id}`)
    for (const [element, count] of entriesOf(find.gives ?? {})) gain(turn, element, count)
    if (find.teaches) learn(turn, find.teaches)
    if (find.piece) gainPiece(turn, find.piece)
  },
}
