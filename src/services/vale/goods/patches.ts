import type { Cell, Patch } from '@/content/vale/area'
import { type ElementId, ELEMENTS } from '@/content/vale/elements'
import type { Line } from '@/model/line'
import type { AreaId } from '@/model/vale/terms'
import { line } from '../../lines'
import type { Moment } from '../clock'
import { charmLeftMs, type Game, isUsedOn, raiseMark, type Rule, say, type Vale } from '../game'
import { isTiny } from '../map/grid'
import { elementName, gain, roomFor, whyNoRoom } from './bag'

export const yieldOf = (patch: Patch): number => patch.count ?? 2

export const isShown = (patch: Patch, moment: Moment): boolean =>
  ELEMENTS[patch.element].only !== 'night' || moment.isNight

export const isGrown = (vale: Vale, patch: Patch, moment: Moment): boolean =>
  !isUsedOn(vale, `patch/${patch.id}`, moment.day)

/** Lets the journal speak of an area whose patches it can't see. */
export const pickedKey = (area: AreaId, element: ElementId): string => `picked/${area}/${element}`

export function whyTooBig({ area, vale, moment }: Game, at: Cell): Line | null {
  return isTiny(area, at) && charmLeftMs(vale, 'shrink', moment.at) === 0
    ? line('valeGoods.gather.tooBig')
    : null
}

export function whyNotPick(game: Game, patch: Patch): Line | null {
  const args = { name: elementName(patch.element) }
  if (!isShown(patch, game.moment)) return line('valeGoods.gather.onlyAtNight', args)
  if (!isGrown(game.vale, patch, game.moment)) return line('valeGoods.gather.picked', args)
  return whyTooBig(game, patch.at) ?? whyNoRoom(game.vale, patch.element, 1)
}

const patchOf = ({ area }: Game, id: string): Patch | undefined =>
  area.patches.find((patch) => patch.id === id)

export const gather: Rule<{ type: 'gather'; patch: string }> = {
  options: ({ area }) => area.patches.map(({ id }) => ({ type: 'gather', patch: id })),
  whyNot(game, move) {
    const patch = patchOf(game, move.patch)
    return patch ? whyNotPick(game, patch) : line('valeGoods.notHere')
  },
  play(turn, move) {
    const patch = patchOf(turn, move.patch)
    if (!patch) return
    const { vale, area, moment } = turn
    const n = Math.min(yieldOf(patch), roomFor(vale, patch.element))
    vale.usedOn[`patch/${patch.id}`] = moment.day
    vale.usedOn[pickedKey(area.id, patch.element)] = moment.day
    gain(turn, patch.element, n)
    raiseMark(turn, 'gathered')
    say(turn, 'valeGoods.gather.got', { name: elementName(patch.element), n })
  },
}
