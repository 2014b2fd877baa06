import type { Area, Cell } from '@/content/vale/area'
import { ELEMENT_IDS, type ElementId, type Stock } from '@/content/vale/elements'
import { FURNITURE, FURNITURE_IDS } from '@/content/vale/furniture'
import { MIXES } from '@/content/vale/mixes'
import { SPELLS } from '@/content/vale/spells'
import { TRADES } from '@/content/vale/trades'
import { type AreaId, SPELL_IDS, type SpellId, USUAL_DAWN, USUAL_DUSK } from '@/model/vale/terms'
import { type Moment, momentAt } from '@/services/vale/clock'
import { markOf, type Vale } from '@/services/vale/game'
import { countOf, entriesOf } from '@/services/vale/goods/bag'
import { suggestions } from '@/services/vale/journal'
import { isTiny } from '@/services/vale/map/grid'
import { carrotsToGo } from '@/services/vale/people/facts'
import { PEOPLE_RULES } from '@/services/vale/people/rules'
import { followers } from '@/services/vale/pets/pets'
import { below, placesOf } from './valeMaps'
import { Walker } from './valeWalker'

type Areas = Record<AreaId, Area>

const CLOCK = { seed: 'proof', zone: 'UTC', dayStartHour: 0, dusk: USUAL_DUSK, dawn: USUAL_DAWN }
const momentOn = (day: number, hour: number): Moment => momentAt(CLOCK, Date.UTC(2026, 2, day, hour))

const hasPiece = (vale: Vale, id: string): boolean => vale.pieces.some(({ piece }) => piece === id)
const uncast = (vale: Vale): SpellId[] => SPELL_IDS.filter((id) => !markOf(vale, `cast/${id}`))

/** What is still to be had, and what that is made or bought from. */
function wantsOf(vale: Vale): Set<ElementId> {
  const wants = new Set<ElementId>()
  const want = (needs: Stock): void => {
    for (const [element, count] of entriesOf(needs)) if (countOf(vale, element) < count) wants.add(element)
  }
  for (const id of ELEMENT_IDS) if (!vale.met.includes(id)) wants.add(id)
  for (const id of uncast(vale)) want(SPELLS[id].needs)
  for (const id of FURNITURE_IDS) if (!hasPiece(vale, id)) want(FURNITURE[id]?.price ?? {})
  for (const element of wants) want(MIXES[element]?.needs ?? {})
  return wants
}

/** Talks twice over, as one answer may open another. */
function talk(hero: Walker, said: Set<string>, flaws: Set<string>): void {
  for (let round = 0; round < 2; round++)
    for (const move of PEOPLE_RULES.answer.options(hero.game)) {
      const name = `${move.person}.${move.choice}`
      if (said.has(name)) continue
      if (!hero.try(move)) continue
      said.add(name)
      if (hero.try(move)?.beats.length) flaws.add(`${name} gives its gift again`)
    }
}

/** A pet that is left and bought back must leave the bag as it was. */
function tryPetStall(hero: Walker, flaws: Set<string>): void {
  const before = hero.game.vale
  const pet = followers(before)[0]?.id
  if (!pet || !hero.try({ type: 'leavePet', pet, offer: 'rare' })) return
  const isBack = hero.try({ type: 'buyBack', pet }) !== null
  const isEven = ELEMENT_IDS.every((id) => countOf(hero.game.vale, id) === countOf(before, id))
  if (!isBack || !isEven) flaws.add('a pet is not bought back for what it fetched')
}

function makeThings(hero: Walker): void {
  const vale = (): Vale => hero.game.vale
  while (markOf(vale(), 'goggles/asked') && carrotsToGo(vale()) > 0)
    if (!hero.try({ type: 'eat', element: 'carrot' })) break
  const wants = wantsOf(vale())
  for (const move of PEOPLE_RULES.trade.options(hero.game)) {
    const gives = TRADES.find(({ id }) => id === move.trade)?.gives
    if (gives && ('piece' in gives ? !hasPiece(vale(), gives.piece) : wants.has(gives.element)))
      hero.try(move)
  }
  for (const makes of wants) if (MIXES[makes]) hero.try({ type: 'mix', makes })
  for (const spell of uncast(vale())) if (spell !== 'shrink') hero.try({ type: 'cast', spell })
}

function gather(hero: Walker): void {
  const { area, vale } = hero.game
  const tinyPatches = area.patches.filter(({ at }) => isTiny(area, at))
  const isWorthShrinking =
    tinyPatches.some(({ element }) => countOf(vale, element) === 0) ||
    placesOf(area).some(({ name, at }) => isTiny(area, at) && !hero.reached.has(`${area.id}: ${name}`))
  if (isWorthShrinking) hero.try({ type: 'cast', spell: 'shrink' })
  hero.lookAround()
  for (const { id, element } of area.patches)
    if (countOf(vale, element) < 8) hero.try({ type: 'gather', patch: id })
  for (const { id } of area.finds) if (!markOf(vale, `found/${id}`)) hero.try({ type: 'search', find: id })
  hero.try({ type: 'endCharm', charm: 'shrink' })
}

/** One visit to each area that a chain of portals leads to, from where the Vale opens. */
function tour(hero: Walker, areas: Areas, visit: () => void): void {
  const ways = new Map<AreaId, Cell | undefined>([['village', areas.village.marks.start]])
  for (const [id, at] of ways) {
    if (!at || !hero.enter(areas[id], at)) continue
    visit()
    for (const portal of areas[id].portals) {
      const back = areas[portal.to].portals.find(({ to }) => to === id)
      if (back && hero.canReach(portal.at) && !ways.has(portal.to)) ways.set(portal.to, below(back.at))
    }
  }
}

function missingFor({ game: { vale }, reached }: Walker, areas: Areas): string[] {
  const places = Object.values(areas).flatMap((area) =>
    placesOf(area).map(({ name }) => `${area.id}: ${name}`),
  )
  return [
    ...ELEMENT_IDS.filter((id) => !vale.met.includes(id)).map((id) => `the element ${id} is never had`),
    ...uncast(vale).map((id) => `the spell ${id} is never ${vale.spells.includes(id) ? 'cast' : 'learned'}`),
    ...FURNITURE_IDS.filter((id) => !hasPiece(vale, id)).map((id) => `the piece ${id} is never had`),
    ...places.filter((place) => !reached.has(place)).map((place) => `${place} is never reached`),
    ...(vale.usedOn.petStall ? [] : ['no pet is ever left at the stall']),
  ]
}

/** Tours the Vale at noon and in the evening of each day, until nothing is missing. */
export function playThrough(areas: Areas, mostDays: number): { hero: Walker; days: number; flaws: string[] } {
  const hero = new Walker(areas.village, momentOn(1, 12))
  const flaws = new Set<string>()
  const said = new Set<string>()
  let days = 0
  const visit = (): void => {
    hero.hear(suggestions(hero.game).map(({ line }) => line))
    talk(hero, said, flaws)
    gather(hero)
    makeThings(hero)
    if (hero.game.area.id === 'market') tryPetStall(hero, flaws)
  }
  while (days < mostDays && missingFor(hero, areas).length > 0) {
    days++
    for (const hour of [12, 19]) {
      hero.game = { ...hero.game, moment: momentOn(days, hour) }
      tour(hero, areas, () => {
        try {
          visit()
        } catch (error) {
          // On a broken map, someone may have no way to walk. The other flaws still deserve a report.
          flaws.add(`${hero.game.area.id}: ${String(error)}`)
        }
      })
    }
  }
  return { hero, days, flaws: [...flaws, ...missingFor(hero, areas)] }
}
