import { ELEMENT_IDS, ELEMENTS } from '@/content/vale/elements'
import type { Change, FamilyState } from '@/model/state'
import { CHARMS } from '@/model/vale/terms'
import { put } from '../../outcome'
import type { Vale } from '../game'
import { addToLedger, type Entry } from './ledger'
import { rowId, sackKey } from './saved'

/** One hero's Vale on both sides of a move. */
export interface Step {
  heroId: string
  before: Vale
  after: Vale
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other)

/** By the keys of a ledger. Food in the bag is the pack's. */
function goodsOf({ bag, pets }: Vale): Map<string, number> {
  const inBag = ELEMENT_IDS.filter((element) => !ELEMENTS[element].food)
  return new Map([
    ...inBag.map((element) => [element, bag[element] ?? 0] as const),
    ...pets.flatMap(({ id, sack }) =>
      sack ? ELEMENT_IDS.map((element) => [sackKey(id, element), sack[element] ?? 0] as const) : [],
    ),
  ])
}

const changed = <Value>(before: Record<string, Value>, after: Record<string, Value>): Record<string, Value> =>
  Object.fromEntries(Object.entries(after).filter(([key, value]) => before[key] !== value))

function entryOf({ before, after }: Step): Entry {
  const [had, has] = [goodsOf(before), goodsOf(after)]
  const goods = [...new Set([...had.keys(), ...has.keys()])].map(
    (key) => [key, (has.get(key) ?? 0) - (had.get(key) ?? 0)] as const,
  )
  return {
    goods: Object.fromEntries(goods.filter(([, change]) => change !== 0)),
    met: after.met.filter((element) => !before.met.includes(element)),
    spells: after.spells.filter((spell) => !before.spells.includes(spell)),
    marks: changed(before.marks, after.marks),
    usedOn: changed(before.usedOn, after.usedOn),
  }
}

function saveCharms(state: FamilyState, { heroId, before, after }: Step): Change[] {
  if (CHARMS.every((charm) => before.charms[charm] === after.charms[charm])) return []
  const saved = Object.entries(state.valeCharms.get(heroId)?.until ?? {})
  const unknown = saved.filter(([name]) => !CHARMS.some((charm) => charm === name))
  const until = { ...Object.fromEntries(unknown), ...after.charms }
  return [put({ kind: 'valeCharms', id: heroId, heroId, until })]
}

function savePets(state: FamilyState, { heroId, before, after }: Step): Change[] {
  return after.pets.flatMap((pet) => {
    const old = before.pets.find(({ id }) => id === pet.id)
    const { species, name, since, place } = pet
    const id = rowId(heroId, pet.id)
    const saved = state.valePet.get(id)
    // The saved price may name an element of a later version's.
    const price = saved && isSame(old?.price, pet.price) ? saved.price : pet.price
    const fields = { species, name, since, place, hasSack: pet.sack !== null, price }
    return isSame(saved, { ...saved, ...fields }) ? [] : put({ kind: 'valePet', id, heroId, ...fields })
  })
}

function savePieces({ heroId, before, after }: Step): Change[] {
  const old = new Map(before.pieces.map((piece) => [piece.id, piece]))
  return after.pieces
    .filter((piece) => !isSame(old.get(piece.id), piece))
    .map(({ id, piece, spot }) => put({ kind: 'valePiece', id: rowId(heroId, id), heroId, piece, spot }))
}

/** Only what the move changed is written, so that it adds to what another device did meanwhile. */
export const saveDifference = (state: FamilyState, step: Step, device: string): Change[] => [
  ...addToLedger(state, step.heroId, device, entryOf(step)),
  ...saveCharms(state, step),
  ...savePets(state, step),
  ...savePieces(step),
]
