import { ELEMENT_IDS } from '@/content/vale/elements'
import { CHILDREN } from '@/content/vale/people'
import { SPECIES } from '@/content/vale/species'
import { TRADES } from '@/content/vale/trades'
import { SPELL_IDS } from '@/model/vale/terms'
import type { Suggestion } from '@/services/vale/journal'
import { distance } from '@/services/vale/map/grid'
import type { Target } from '@/services/vale/scene'
import { figuresIn } from '@/services/vale/stroll/figures'
import { thingsIn } from '@/services/vale/stroll/things'
import type { Sheet } from '../session'
import type { Frame } from '../view/outing'

/** What a tap on one of the journal's suggestions does: it walks the hero somewhere, or opens a sheet. */
export type Lead = { target: Target } | { sheet: Sheet }

type Wanted = (target: Target, subject: string) => boolean

const person: Wanted = (target, id) => target.kind === 'person' && target.person === id
const patch: Wanted = (target, element) =>
  target.kind === 'patch' && target.isGrown && target.patch.element === element

/** By the part of a suggestion's id before the `/`. What is hidden has none, since finding it is the game. */
const WANTED: Partial<Record<string, Wanted>> = {
  gather: (target) => patch(target, 'mud'),
  pick: patch,
  buy: (target, element) => TRADES.some((trade) => trade.id === element && person(target, trade.person)),
  learn: person,
  errand: person,
  deliver: person,
  sight: person,
  eaten: person,
  petStall: person,
  marvels: person,
  tag: (target) => CHILDREN.some((child) => person(target, child)),
  tame: (target) => target.kind === 'animal' && SPECIES[target.species].temper === 'calm',
  secret: ({ id }) => id === 'tinyGap',
  doorstep: ({ kind }) => kind === 'doorstep',
  draw: ({ kind }) => kind === 'easel',
}

function sheetFor(kind: string, subject: string): Sheet | null {
  if (kind === 'cast' || kind === 'mix')
    return { name: 'spells', spell: [...SPELL_IDS, ...ELEMENT_IDS].find((id) => id === subject) }
  if (kind === 'carrots') return { name: 'bag', element: 'carrot' }
  if (kind === 'fitSack') return { name: 'pets' }
  return kind === 'place' ? { name: 'build' } : null
}

/** The journal knows the way in the dark, but not through the Mist. */
function knownIn({ stroll, world, scene }: Frame): Target[] {
  const known = world.area.isMisty
    ? [...scene.figures, ...scene.things]
    : [...figuresIn(stroll, world), ...thingsIn(world)]
  return known.sort((one, other) => distance(stroll.at, one) - distance(stroll.at, other))
}

export function leadOf({ id, area }: Pick<Suggestion, 'id' | 'area'>, frame: Frame): Lead | null {
  const [kind = '', subject = ''] = id.split('/')
  const known = knownIn(frame)
  if (area && area !== frame.world.area.id) {
    const portalTo = (to: string): Target | undefined =>
      known.find((target) => target.kind === 'portal' && target.portal.to === to)
    const target = portalTo(area) ?? portalTo('village')
    return target ? { target } : null
  }
  const sheet = sheetFor(kind, subject)
  if (sheet) return { sheet }
  const target = known.find((each) => WANTED[kind]?.(each, subject))
  return target ? { target } : null
}
