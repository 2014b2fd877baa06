import { AREA_PICTURES } from '@/content/vale/atlas'
import { GROUNDS } from '@/content/vale/area'
import { ELEMENTS } from '@/content/vale/elements'
import type { Point } from '@/services/vale/game'
import type { Thing } from '@/services/vale/scene'
import { type Drawing, SQUARE } from '../art/areaArt'
import { drawPiece } from '../art/furniture'
import { drawPixels } from '../art/pixels'
import { type Actor, alphaBefore, FLAT, show, stand } from './actor'
import { type Frame, type Setting, wave, xOf, yOf } from './frame'
import { letterAt } from './land'
import { noise } from './noise'
import { type Art, artOf, litArtOf } from './paint'
import { areaArt } from './props'
import { plateArt, type PlateKind, twinkle } from './signs'
import {
  basketDrawing,
  EASEL,
  LOCKED_RING,
  PARCEL,
  patchArt,
  pictureDrawing,
  portalArt,
  SPELL_TABLE,
  SWIRL_FRAMES,
  swirlArt,
} from './thingArt'

/** A door shows its name to a hero this many steps away. */
const DOOR_REACH = 3
const SWIRL_FRAME_MS = 70

export const isTiny = ({ scene }: Setting, { x, y }: Point): boolean =>
  GROUNDS[letterAt(scene.area, x, y)] === 'tiny'

export function thingArt(frame: Setting, thing: Thing): Art | null {
  const { sprites, light } = frame
  const drawn = (name: string, draw: () => Drawing): Art => sprites.art(name, () => artOf(draw()))
  switch (thing.kind) {
    case 'door':
      return null
    case 'portal':
      return sprites.art(`portal ${thing.isLocked}`, () => portalArt(thing.isLocked))
    case 'patch': {
      const picture = thing.isGrown ? ELEMENTS[thing.patch.element].picture : null
      const scale = isTiny(frame, thing) ? 0.3 : 1
      return sprites.art(`patch ${picture} ${scale}`, () => patchArt(picture, scale))
    }
    case 'find':
      return areaArt(frame, thing.find.art)
    case 'doorstep':
      return drawn(`basket ${thing.count > 0}`, () => basketDrawing(thing.count > 0))
    case 'spellTable':
      return drawn('spell table', () => SPELL_TABLE)
    case 'easel':
      return drawn('easel', () => EASEL)
    case 'parcel':
      return drawn('parcel', () => PARCEL)
    case 'piece': {
      const { creation, piece, turn, size } = thing
      if (creation)
        return drawn(`pixels ${size[0]} ${turn % 2} ${creation.pixels}`, () =>
          drawPixels(creation.pixels, size[0], turn),
        )
      return sprites.art(`piece ${piece} ${turn} ${light.isLit}`, () =>
        litArtOf((isLit) => drawPiece(piece, turn, isLit), light.isLit),
      )
    }
  }
}

export function thingFoot(thing: Thing): Point {
  const drop = thing.kind === 'piece' ? thing.size[1] / 2 : thing.kind === 'find' ? 0.5 : 0.15
  return { x: thing.x, y: thing.y + drop }
}

function showPlate(frame: Frame, words: string, kind: PlateKind, x: number, y: number, alpha = 1): void {
  if (!words) return
  const plate = frame.sprites.art(`plate ${kind} ${words}`, () => plateArt(frame.ruler, words, kind))
  show(frame, plate, x, y, alpha)
}

function showTwinkles(frame: Frame, { box }: Art, foot: Point, count: number): void {
  for (let which = 0; which < count; which++) {
    const phase = noise(Math.floor(foot.x), Math.floor(foot.y)) + which / count
    const radius = frame.isStill ? 8 : Math.round(4 + wave(frame, 1700, phase) * 6)
    if (radius < 3) continue
    const art = frame.sprites.art(`twinkle ${radius}`, () => artOf(twinkle(radius)))
    const [across, down] = which ? [0.12, 0.5] : [0.85, 0.15]
    show(frame, art, foot.x + (box[0] + box[2] * across) / SQUARE, foot.y + (box[1] + box[3] * down) / SQUARE)
  }
}

const swirlOf = ({ sprites }: Frame, turn: number): Art => sprites.art(`swirl ${turn}`, () => swirlArt(turn))

export const swirlsOf = (frame: Frame): Art[] =>
  Array.from({ length: SWIRL_FRAMES }, (_, turn) => swirlOf(frame, turn))

function fillPortal(
  frame: Frame,
  { portal, isLocked }: Thing & { kind: 'portal' },
  foot: Point,
  alpha: number,
): void {
  const { pen, sprites, zoom, time } = frame
  const put = (art: Art, up: number): void =>
    sprites.stamp(pen, art, xOf(frame, foot.x), yOf(frame, foot.y - up), { zoom, alpha })
  if (isLocked)
    return put(
      sprites.art('ring', () => artOf(LOCKED_RING)),
      0,
    )
  const turn = zoom > 1 ? 0 : Math.floor(time / SWIRL_FRAME_MS) % SWIRL_FRAMES
  const picture = AREA_PICTURES[portal.to]
  put(swirlOf(frame, turn), 0)
  put(
    sprites.art(`sight of ${picture}`, () => artOf(pictureDrawing(picture, 36))),
    0.9 + wave(frame, 2600) * 0.04,
  )
}

export function thingActor(frame: Frame, thing: Thing): Actor {
  const [art, foot] = [thingArt(frame, thing), thingFoot(thing)]
  const { hero } = frame.scene
  // Whoever stands on a thing's own square is in front of it.
  const depth = thing.kind !== 'piece' ? thing.y - 0.2 : thing.isFlat ? FLAT + foot.y : foot.y - 0.01
  return {
    depth,
    draw() {
      if (!art) return
      const alpha = art.box[1] * frame.zoom < -SQUARE * 1.2 ? alphaBefore(frame, art, foot, depth) : 1
      // What can be picked up or used is never left in the full dark.
      stand(frame, art, foot, alpha, thing.kind === 'piece' ? 0 : 1)
      if (thing.kind === 'portal') fillPortal(frame, thing, foot, alpha)
      if (thing.kind === 'patch' && thing.isGrown) showTwinkles(frame, art, foot, 1)
      if (thing.kind === 'parcel' || (thing.kind === 'find' && thing.isNew)) showTwinkles(frame, art, foot, 2)
    },
    caption() {
      if (thing.kind === 'portal') showPlate(frame, frame.label(thing), 'night', foot.x, foot.y - 2.36)
      if (thing.kind === 'doorstep' && thing.count)
        showPlate(frame, `${thing.count}`, 'sun', foot.x + 0.45, foot.y - 0.8)
      if (thing.kind !== 'door') return
      const nearness = (DOOR_REACH - Math.hypot(hero.x - thing.x, hero.y - thing.y)) * 4
      if (nearness > 0)
        showPlate(frame, frame.label(thing), 'paper', thing.x, thing.y - 1.9, Math.min(1, nearness))
    },
  }
}
