import type { Shape } from '@/components/art/shapes'
import type { Point } from '@/services/vale/game'
import { SQUARE } from '../art/areaArt'
import { apart, type Lamp, paintGlow, paintShapes } from './paint'
import { blank, type Pen, release } from './pen'

/** Everything is baked again for each step, so twilight has only a few. */
const STEPS = 12
const LAMPS_FROM = 0.4
/** With a Carrot the night is this much clearer. */
const CARROT_SHARE = 0.45

/** What is laid over the world as red, green, blue and alpha: nothing, gold, rose, plum, then indigo. */
const SKIES = [
  [255, 190, 70, 0],
  [255, 150, 50, 0.14],
  [176, 52, 84, 0.27],
  [72, 26, 122, 0.42],
  [18, 14, 128, 0.55],
] as const

export interface Light {
  /** From 0 to 1, in steps. */
  darkness: number
  isLit: boolean
  colour: string
  alpha: number
}

export function lightOf(exactDarkness: number, seesInDark: boolean): Light {
  const darkness = Math.round(exactDarkness * STEPS) / STEPS
  const place = darkness * (SKIES.length - 1)
  const [from, to] = [SKIES[Math.floor(place)]!, SKIES[Math.ceil(place)]!]
  const mixed = (part: 0 | 1 | 2 | 3): number => from[part] + (to[part] - from[part]) * (place % 1)
  return {
    darkness,
    isLit: darkness >= LAMPS_FROM,
    colour: `rgb(${Math.round(mixed(0))},${Math.round(mixed(1))},${Math.round(mixed(2))})`,
    alpha: mixed(3) * (seesInDark ? CARROT_SHARE : 1),
  }
}

/** How well lit a spot is: 0 in the dark, 1 near a lamp and 2 under it. */
export type Shine = 0 | 1 | 2
const SHADE_LEFT = [0.88, 0.55, 0.22] as const

export function shineOn(lamps: readonly Lamp[], foot: Point): Shine {
  const [x, y] = [foot.x * SQUARE, (foot.y - 0.5) * SQUARE]
  let shine: Shine = 0
  for (const lamp of lamps) {
    const reach = ((lamp.x - x) ** 2 + (lamp.y - y) ** 2) / lamp.radius ** 2
    if (reach < 0.2) return 2
    if (reach < 0.7) shine = 1
  }
  return shine
}

interface Lighting {
  lamps: readonly Lamp[]
  glowing?: readonly Shape[]
  /** Unset for the ground, which takes the whole of the dark. */
  shine?: Shine
}

/** Lays the hour's colour over what is painted, except where it is lit. */
export function shade(pen: Pen, light: Light, { lamps, glowing = [], shine }: Lighting): void {
  if (!light.alpha) return
  const { width, height } = pen.canvas
  const veil = blank(width, height)
  veil.globalAlpha = light.alpha * (shine === undefined ? 1 : SHADE_LEFT[shine])
  veil.fillStyle = light.colour
  veil.fillRect(0, 0, width, height)
  veil.globalAlpha = 1
  if (light.isLit) {
    veil.setTransform(pen.getTransform())
    veil.globalCompositeOperation = 'destination-out'
    for (const lamp of lamps) paintGlow(veil, lamp, 0.85)
    veil.globalCompositeOperation = 'source-over'
    for (const lamp of lamps) paintGlow(veil, lamp, light.darkness * (shine === undefined ? 0.4 : 0.14), 0)
    veil.globalCompositeOperation = 'destination-out'
    paintShapes(veil, glowing)
  }
  apart(pen, () => {
    pen.resetTransform()
    pen.globalCompositeOperation = 'source-atop'
    pen.drawImage(veil.canvas, 0, 0)
  })
  release(veil)
}
