import { PLACE_PICTURES } from '@/components/hero/places'
import { useLines } from '@/components/play/lines'
import { AREA_PICTURES } from '@/content/vale/atlas'
import { ELEMENTS } from '@/content/vale/elements'
import { SPECIES } from '@/content/vale/species'
import type { AreaId } from '@/model/vale/terms'
import { line } from '@/services/lines'
import { pieceName } from '@/services/vale/home/pieces'
import type { Target } from '@/services/vale/scene'

const { text } = useLines()
export const words = (key: string, args?: Record<string, string | number>): string =>
  text(line(`valeView.${key}`, args))

const areaWords = (area: AreaId): string => `vale${area.charAt(0).toUpperCase()}${area.slice(1)}`

/** What a thing or a figure is called, on the canvas and in the list of what is nearby. */
export function labelOf(target: Target, area: AreaId): string {
  switch (target.kind) {
    case 'hero':
    case 'sibling':
    case 'pet':
      return target.name ?? ''
    case 'person':
      return text(line(`valePeople.names.${target.person}`))
    case 'animal':
      return text(line(`valeGoods.species.${target.species}`))
    case 'portal':
      return words(`areaTitles.${target.portal.to}`)
    case 'door':
      return target.door.to in PLACE_PICTURES
        ? text(line(`places.${target.door.to}`))
        : words(`doors.${target.door.to}`)
    case 'patch':
      return text(line(`valeGoods.elements.${target.patch.element}.name`))
    case 'find':
      return text(line(`${areaWords(area)}.finds.${target.find.id}.name`))
    case 'piece':
      return words('named', { name: pieceName(target.piece, target.creation ? [target.creation] : []) })
    default:
      return words(`things.${target.kind}`)
  }
}

/** What is true of it at the moment, if anything. */
export function stateOf(target: Target): string {
  if (target.kind === 'portal') return words(target.isLocked ? 'states.locked' : 'states.portal')
  if (target.kind === 'patch') return words(target.isGrown ? 'states.grown' : 'states.picked')
  if (target.kind === 'doorstep') return words('states.waiting', { n: target.count })
  if (target.kind === 'find') return target.isNew ? words('states.new') : ''
  return 'sign' in target && target.sign ? words(`states.${target.sign}`) : ''
}

const PICTURES = {
  hero: 'person-running',
  sibling: 'people-hugging',
  person: 'speech-balloon',
  snail: 'snail',
  find: 'magnifying-glass-tilted-left',
  doorstep: 'basket',
  spellTable: 'spell-book',
  easel: 'artist-palette',
  parcel: 'wrapped-gift',
  piece: 'chair',
}

export function pictureOf(target: Target): string {
  switch (target.kind) {
    case 'animal':
    case 'pet':
      return SPECIES[target.species].picture
    case 'portal':
      return target.isLocked ? 'locked' : AREA_PICTURES[target.portal.to]
    case 'door':
      return (PLACE_PICTURES as Record<string, string>)[target.door.to] ?? 'torch'
    case 'patch':
      return ELEMENTS[target.patch.element].picture
    default:
      return PICTURES[target.kind]
  }
}
