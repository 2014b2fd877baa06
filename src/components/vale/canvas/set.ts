import { headImage } from '@/components/art/hero/headImage'
import { AREA_PICTURES } from '@/content/vale/atlas'
import { ELEMENTS } from '@/content/vale/elements'
import { SPECIES } from '@/content/vale/species'
import type { AreaPack } from '../art/areaArt'
import { type Backdrop, createBackdrop } from './backdrop'
import type { HeroLook } from './figureArt'
import { type Land, landOf } from './land'
import { lightOf } from './light'
import { createPictures, type Pictures } from './pictures'
import { createRehearsal, type Rehearsal } from './rehearsal'
import { PLATE_FONT } from './signs'
import { createSprites, type Sprites } from './sprites'

/** All that is kept for one area, and thrown away on leaving it. */
export interface AreaSet {
  pack: AreaPack
  land: Land
  pictures: Pictures
  sprites: Sprites
  backdrop: Backdrop
  rehearsal: Rehearsal
}

function picturesOf({ area, art }: AreaPack): string[] {
  const drawings = Object.values(art.props).flatMap((draw) =>
    [false, true].flatMap((isLit) => [false, true].map((isKept) => draw({ isLit, isKept }))),
  )
  return [
    'snail',
    'locked',
    ...drawings.flatMap(({ pictures = [] }) => pictures.map(({ id }) => id)),
    ...area.portals.map(({ to }) => AREA_PICTURES[to]),
    ...area.patches.map(({ element }) => ELEMENTS[element].picture),
    ...area.animals.map(({ species }) => SPECIES[species].picture),
  ]
}

/** It holds no bitmaps until it is drawn. */
export async function buildSet(pack: AreaPack, heroes: Iterable<HeroLook>): Promise<AreaSet> {
  const pictures = createPictures()
  const ids = [...picturesOf(pack), ...[...heroes].map(({ face }) => headImage(face))]
  // Without its font a plate is still readable, in the next one of the list.
  await Promise.allSettled([document.fonts.load(PLATE_FONT), ...ids.map(pictures.load)])
  const land = landOf(pack)
  const sprites = createSprites(pictures, lightOf(0, false))
  return {
    pack,
    land,
    pictures,
    sprites,
    backdrop: createBackdrop(land, pictures),
    rehearsal: createRehearsal(),
  }
}

export function clearSet(set: AreaSet | undefined): void {
  set?.sprites.clear()
  set?.backdrop.clear()
}
