import type { Stock } from '@/content/vale/elements'
import type { Row } from '@/model/rows'
import { rowsOf, stateOf } from '@/model/state'
import { type AreaId, SPELL_IDS } from '@/model/vale/terms'
import { eventIn } from '@/services/events'
import { done, put } from '@/services/outcome'
import { moveInVale } from '@/services/vale/family/actions'
import { factsOf } from '@/services/vale/family/facts'
import type { Vale, Whereabouts } from '@/services/vale/game'
import { middleOf } from '@/services/vale/map/grid'
import type { Move } from '@/services/vale/moves'
import type { Played } from '@/services/vale/play'
import { found, type TestFamily } from '../family'
import { AREAS } from './areas'

/** By the area's first portal, and beside all of its animals. */
export function whereIn(id: AreaId): Whereabouts {
  const area = AREAS[id]
  return { area, at: middleOf(found(area.portals[0]).at), beside: area.animals.map((animal) => animal.id) }
}

export const putRows = (family: TestFamily, ...rows: Row[]): unknown =>
  family.must(() => done(rows.map((row) => put(row))), null)

/** Every spell and these elements, as if from play on another device. Food belongs in the pack. */
export function stockVale(family: TestFamily, goods: Stock, heroId = 'ada'): void {
  const fields = { goods, met: Object.keys(goods), spells: [...SPELL_IDS], marks: {}, usedOn: {} }
  putRows(family, { kind: 'valeLedger', id: `${heroId}/earlier`, heroId, ...fields })
}

/** Throws at a refusal. */
export const stroll = (family: TestFamily, move: Move, area: AreaId = 'village', heroId = 'ada'): Played =>
  found(eventIn(family.must(moveInVale, { heroId, move, where: whereIn(area) }), 'strolled')).played

export const valeIn = (family: TestFamily, heroId = 'ada'): Vale =>
  factsOf(family.state, family.condition(heroId), family.now).vale

/** Each device hears all that the others did. */
export function meet(...devices: TestFamily[]): void {
  const state = stateOf(devices.flatMap((device) => rowsOf(device.state)))
  for (const device of devices) device.state = state
}
