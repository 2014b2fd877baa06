import type { Effect } from '@/content/depths/effectSchema'
import type { Item } from '@/content/depths/gearSchema'
import { itemOf } from '@/content/depths/items'
import { GUARDIANS } from '@/content/depths/spirits'
import { itemKey, nameAt, spiritKey } from '@/content/depths/wordKeys'
import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { describeItem } from '@/services/depths/delver/describeItem'
import { favourOf } from '@/services/depths/delver/favour'
import { chanceOfScroll } from '@/services/depths/delver/scrolls'
import type { Move } from '@/services/depths/moves'
import { whyNot } from '@/services/depths/play'
import type { Game } from '@/services/depths/turn'
import { isLow } from '../../explore/rooms'
import { panelLine } from '../words'

export interface Offer {
  move: Move
  picture: string
  title: Line
  effects: Effect[]
  facts: Line[]
}

const SHELVES: { id: string; type: 'throw' | 'bomb' | 'use'; kinds: Item['kind'][] }[] = [
  { id: 'throw', type: 'throw', kinds: ['throwable'] },
  { id: 'bomb', type: 'bomb', kinds: ['bomb'] },
  { id: 'use', type: 'use', kinds: ['potion', 'remedy', 'scroll'] },
]

function factsOf(run: Run, item: Item): Line[] {
  if (item.kind === 'throwable') return describeItem(item.id)
  return item.kind === 'scroll'
    ? [panelLine('tray.chance', { n: Math.round(100 * chanceOfScroll(run)) })]
    : []
}

/** All that the delver has for a fight besides their weapon. Whether it can be used just now is the rules' to say. */
export function trayOf(run: Run, target: number): { id: string; offers: Offer[] }[] {
  const held = Object.entries(run.delver.pack).map(([id, n]) => ({ item: itemOf(id), n }))
  const shelves = SHELVES.map(({ id, type, kinds }) => ({
    id,
    offers: held
      .filter(({ item }) => kinds.includes(item.kind))
      .map(({ item, n }): Offer => ({
        move: { type, item: item.id, target },
        picture: item.picture,
        title: panelLine('tray.item', { item: nameAt(itemKey(item.id)), n }),
        effects: 'effects' in item ? item.effects : [],
        facts: factsOf(run, item),
      })),
  }))
  const calls = GUARDIANS.filter(({ id }) => favourOf(run.delver, id) > 0).map(
    ({ id, picture, boon }): Offer => ({
      move: { type: 'call', spirit: id, target },
      picture,
      title: panelLine('report.named', { name: nameAt(spiritKey(id)) }),
      effects: boon,
      facts: [panelLine('tray.favour', { n: favourOf(run.delver, id) })],
    }),
  )
  // A throw that has gone by would only push the potions down the sheet.
  return [...shelves, { id: 'call', offers: calls }].filter(
    ({ id, offers }) => offers.length > 0 && (id !== 'throw' || run.combat?.mayThrow),
  )
}

/** What the tray's button shows in place of "Items": a throw to open with, or healing when it is needed. */
export interface Nudge {
  says: 'throw' | 'heal'
  picture: string
}

export function nudgeOf(game: Game, target: number): Nudge | undefined {
  const usable = trayOf(game.run, target)
    .flatMap(({ offers }) => offers)
    .filter(({ move }) => !whyNot(game, move))
  const toThrow = usable.find(({ move }) => move.type === 'throw')
  const toHeal = usable.find(
    ({ move, effects }) => move.type === 'use' && effects.some((each) => each.do === 'heal'),
  )
  if (toHeal && isLow(game.run.delver)) return { says: 'heal', picture: toHeal.picture }
  return toThrow && { says: 'throw', picture: toThrow.picture }
}
