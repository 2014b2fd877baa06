import { CHILDREN } from '@/content/vale/people'
import { SPECIES } from '@/content/vale/species'
import { hashText } from '@/services/hash'
import type { Figure } from '@/services/vale/scene'
import { SQUARE } from '../art/areaArt'
import { type Actor, alphaBefore } from './actor'
import {
  animalArt,
  HEIGHTS,
  heroArt,
  type HeroLook,
  personArt,
  posed,
  shadowArt,
  type Stance,
  STANCES,
} from './figureArt'
import { type Frame, wave, xOf, yOf } from './frame'
import { shineOn } from './light'
import { type Art, artOf } from './paint'
import { plateArt, SIGNS } from './signs'
import { inkedArt } from './thingArt'

const STRIDE_MS = 440
const BREATH_MS = 2400
const FACINGS = [1, -1] as const

/** Each look has a new `name` when it changes. */
export type Looks = ReadonlyMap<string, HeroLook & { name: string }>

interface Body {
  name: string
  height: number
  make(): Art
}

function bodyOf({ pack }: Frame, looks: Looks, figure: Figure): Body | null {
  switch (figure.kind) {
    case 'hero':
    case 'sibling': {
      const look = looks.get(figure.heroId) ?? { id: '', name: 'stranger', heroClass: 'ranger' }
      const goggles = figure.wearsGoggles ?? false
      return { name: `${look.name} ${goggles}`, height: HEIGHTS.hero, make: () => heroArt(look, goggles) }
    }
    case 'person': {
      const keeper = pack.people[figure.person]
      const height = CHILDREN.some((child) => child === figure.person) ? HEIGHTS.child : HEIGHTS.folk
      return keeper ? { name: figure.person, height, make: () => personArt(keeper, height) } : null
    }
    case 'snail':
      return { name: 'snail', height: HEIGHTS.snail, make: () => animalArt('snail', HEIGHTS.snail) }
    default: {
      const { picture, size } = SPECIES[figure.species]
      return { name: figure.species, height: size, make: () => animalArt(picture, size) }
    }
  }
}

const posedArt = ({ sprites }: Frame, body: Body, stance: Stance, facing: 1 | -1, scale: number): Art =>
  sprites.art(`figure ${body.name} ${stance} ${facing} ${scale}`, () =>
    posed(body.make(), stance, facing, scale),
  )

/** A figure in each way that it can stand, at its own size. */
export function posesOf(frame: Frame, looks: Looks, figure: Figure): Art[] {
  const body = bodyOf(frame, looks, figure)
  const stances = Object.keys(STANCES) as Stance[]
  return body ? stances.flatMap((stance) => FACINGS.map((way) => posedArt(frame, body, stance, way, 1))) : []
}

/** `hop` is in squares. */
function gaitOf(frame: Frame, { id, kind, isMoving }: Figure): { stance: Stance; hop: number } {
  const phase = hashText(id) / 2 ** 32
  if (!isMoving || kind === 'snail')
    return { stance: wave(frame, BREATH_MS, phase) > 0 ? 'breath' : 'rest', hop: 0 }
  const swing = wave(frame, STRIDE_MS, phase)
  return { stance: swing > 0.4 ? 'forth' : swing < -0.4 ? 'back' : 'rest', hop: Math.abs(swing) * 0.07 }
}

/** A pet's name goes under it, which is on the face of whoever walks just in front. */
const hidesAFace = ({ hero, figures }: Frame['scene'], pet: Figure): boolean =>
  [hero, ...figures].some(({ x, y }) => Math.abs(x - pet.x) < 0.6 && y - pet.y > 0.3 && y - pet.y < 2)

export function figureActor(frame: Frame, looks: Looks, figure: Figure): Actor | null {
  const body = bodyOf(frame, looks, figure)
  if (!body) return null
  const { pen, sprites, scene } = frame
  const { facing, opacity = 1, lift = 0, carries, sign, name } = figure
  const isHero = figure === scene.hero
  // Sizes are baked, so they come in steps.
  const scale = isHero ? 1 : Math.round((figure.scale ?? 1) * 20) / 20
  const zoom = isHero ? 1 : frame.zoom
  const unit = frame.unit * zoom
  const height = body.height * scale
  const gait = gaitOf(frame, figure)
  // A giant's sprite is too large to keep in every stance.
  const stance = zoom > 1 ? 'rest' : gait.stance
  const [x, ground] = [xOf(frame, figure.x), yOf(frame, figure.y)]
  const y = ground - (lift + gait.hop * scale) * unit
  return {
    depth: figure.y,
    showsThrough: isHero,
    draw() {
      const art = posedArt(frame, body, stance, facing, scale)
      const alpha = opacity * (zoom > 1 ? alphaBefore(frame, art, figure, figure.y) : 1)
      const shine = isHero || shineOn(frame.lamps, figure) ? 2 : 1
      const across = Math.round(Math.min(21, height * SQUARE * 0.4))
      const shadow = sprites.art(`shadow ${across}`, () => shadowArt(across))
      sprites.stamp(pen, shadow, x, ground, { alpha, zoom })
      sprites.stamp(pen, art, x, y, { alpha, zoom, shine })
      if (!carries) return
      const size = Math.round(Math.min(30, 15 + height * 12))
      const load = sprites.art(`load ${carries} ${size}`, () => inkedArt(carries, size))
      const [ahead, up] = figure.kind === 'pet' ? [-0.45, 0.6] : [0.3, 0.3]
      sprites.stamp(pen, load, x + facing * ahead * height * unit, y - up * height * unit, {
        alpha,
        zoom,
        shine,
      })
    },
    caption() {
      let top = ground - (lift + height) * unit
      const isBelow = figure.kind === 'pet'
      if (name && !(isBelow && hidesAFace(scene, figure))) {
        const plate = sprites.art(`name ${name}`, () => plateArt(frame.ruler, name, 'paper'))
        sprites.stamp(pen, plate, x, isBelow ? ground + frame.unit * 0.36 : top - frame.unit * 0.3, {
          alpha: opacity,
        })
        if (!isBelow) top -= frame.unit * 0.56
      }
      if (!sign) return
      const bubble = sprites.art(`sign ${sign}`, () => artOf(SIGNS[sign]))
      sprites.stamp(pen, bubble, x, top + (wave(frame, 1100) - 1) * frame.unit * 0.05, { alpha: opacity })
    },
  }
}
