import { ELEMENT_IDS, type ElementId, ELEMENTS, type Stock } from '@/content/vale/elements'
import { FURNITURE } from '@/content/vale/furniture'
import { isSpecies } from '@/content/vale/species'
import type { FamilyState } from '@/model/state'
import type { Day, Instant } from '@/model/terms'
import { CHARMS, SPELL_IDS } from '@/model/vale/terms'
import { countEaten, countInPack, hasEverHad } from '../../items/pack'
import { compareText } from '../../lists'
import { memoLast } from '../../memo'
import type { Pet, Piece, Vale } from '../game'
import { type Ledger, ledgerOf } from './ledger'

/** The rules know a pet or a piece by what follows its hero's id in its row's. */
export const rowId = (heroId: string, id: string): string => `${heroId}/${id}`
const ownId = ({ id, heroId }: { id: string; heroId: string }): string => id.slice(heroId.length + 1)

export const sackKey = (pet: string, element: ElementId): string => `${pet}/${element}`

function stockOf(count: (element: ElementId) => number | undefined): Stock {
  const counts = ELEMENT_IDS.map((element) => [element, count(element) ?? 0] as const)
  return Object.fromEntries(counts.filter(([, held]) => held > 0))
}

function petsOf(state: FamilyState, heroId: string, { goods }: Ledger): Pet[] {
  const pets = [...state.valePet.values()].flatMap((row): Pet[] => {
    const { species, name, since, place, price } = row
    if (row.heroId !== heroId || !isSpecies(species)) return []
    const id = ownId(row)
    const held = stockOf((element) => goods.get(sackKey(id, element)))
    // A copy from a device that hadn't heard of the sack may win, and must not hide what is in it.
    const sack = row.hasSack || Object.keys(held).length > 0 ? held : null
    return [{ id, species, name, since, place, sack, price: price && stockOf((element) => price[element]) }]
  })
  return pets.sort((one, other) => one.since - other.since || compareText(one.id, other.id))
}

function isKnownPiece(state: FamilyState, piece: string): boolean {
  const drawing = /^drawn\/(.+)/.exec(piece)?.[1]
  return drawing ? state.valeReview.get(drawing)?.answer === 'approved' : Object.hasOwn(FURNITURE, piece)
}

const piecesOf = (state: FamilyState, heroId: string): Piece[] =>
  [...state.valePiece.values()]
    .filter((row) => row.heroId === heroId && isKnownPiece(state, row.piece))
    .map((row) => ({ id: ownId(row), piece: row.piece, spot: row.spot }))
    .sort((one, other) => compareText(one.id, other.id))

/** When the hero last ate a Carrot, by the end of `today` and no later than `by`. */
export function lastCarrot(state: FamilyState, heroId: string, today: Day, by = Infinity): Instant | null {
  return [...state.packed.values()]
    .filter((row) => row.heroId === heroId && row.item === 'Carrot' && row.eaten)
    .filter(({ day, at }) => day <= today && at <= by)
    .reduce<Instant | null>((last, { at }) => Math.max(last ?? at, at), null)
}

function read(state: FamilyState, heroId: string, today: Day): Vale {
  const ledger = ledgerOf(state, heroId)
  const until = state.valeCharms.get(heroId)?.until ?? {}
  return {
    bag: stockOf((element) => {
      const { food } = ELEMENTS[element]
      return food ? countInPack(state, heroId, food, today) : ledger.goods.get(element)
    }),
    met: ELEMENT_IDS.filter((element) => {
      const { food } = ELEMENTS[element]
      return ledger.met.has(element) || (food !== undefined && hasEverHad(state, heroId, food, today))
    }),
    spells: SPELL_IDS.filter((spell) => ledger.spells.has(spell)),
    marks: Object.fromEntries(ledger.marks),
    usedOn: Object.fromEntries(ledger.usedOn),
    charms: Object.fromEntries(CHARMS.flatMap((charm) => (charm in until ? [[charm, until[charm]]] : []))),
    pets: petsOf(state, heroId, ledger),
    pieces: piecesOf(state, heroId),
    carrots: {
      eaten: countEaten(state, heroId, 'Carrot', today),
      lastAt: lastCarrot(state, heroId, today),
    },
  }
}

const valesOf = memoLast(
  (state: FamilyState, today: Day) => [
    state.valeLedger,
    state.valeCharms,
    state.valePet,
    state.valePiece,
    state.valeReview,
    state.packed,
    state.purchase,
    state.summary,
    state.opening,
    today,
  ],
  () => new Map<string, Vale>(),
)

/** It is the same object until a row behind it changes. What a later version named is left out. */
export function valeOf(state: FamilyState, heroId: string, today: Day): Vale {
  const vales = valesOf(state, today)
  const vale = vales.get(heroId) ?? read(state, heroId, today)
  vales.set(heroId, vale)
  return vale
}
