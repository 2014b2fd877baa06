import { drawBeast } from '@/components/art/beast/drawBeast'
import { headImage, PLACEHOLDER_SKIN } from '@/components/art/hero/headImage'
import { OUTFITS, WEAPONS } from '@/components/art/hero/outfits'
import { flat, GOLD, inked, line, moved, oval, WHITE } from '@/components/art/shapes'
import type { Keeper } from '@/components/art/town/keepers'
import type { Face } from '@/model/art'
import type { HeroClass } from '@/model/terms'
import { SQUARE } from '../art/areaArt'
import { apart, type Art, fill, paintShapes } from './paint'

export interface HeroLook {
  id: string
  heroClass: HeroClass
  face?: Face
}

/** In squares. */
export const HEIGHTS = { hero: 1.55, folk: 1.4, child: 1, snail: 0.62 }

/** Each is baked, since turning or stretching a sprite in every frame is slow. */
export const STANCES = {
  rest: { lean: 0, squash: 0 },
  breath: { lean: 0, squash: 0.025 },
  back: { lean: -0.06, squash: 0 },
  forth: { lean: 0.08, squash: 0 },
}
export type Stance = keyof typeof STANCES

const GOGGLES = [
  line('M62 108L196 112', 20),
  line('M62 108L196 112', 10, '#a85f2e'),
  ...[124, 184].flatMap((x) => [
    line(oval(x, 116, 27), 18),
    line(oval(x, 116, 27), 8, GOLD),
    flat(oval(x, 116, 20), '#9fe8ff', 0.5),
    flat(oval(x - 8, 107, 5), WHITE),
  ]),
]

export function heroArt({ heroClass, face }: HeroLook, wearsGoggles: boolean): Art {
  const skin = `#${face?.skin ?? PLACEHOLDER_SKIN}`
  const scale = (HEIGHTS.hero * SQUARE) / 300
  return {
    box: [-112 * scale, -324 * scale, 252 * scale, 330 * scale],
    paint(pen, pictures) {
      pen.scale(scale, scale)
      pen.translate(-140, -306)
      paintShapes(pen, [...OUTFITS[heroClass], inked(oval(94, 238, 12), skin)], 6)
      pictures.paintInked(pen, headImage(face), 136, 106, 244, 3.5)
      if (wearsGoggles) paintShapes(pen, GOGGLES)
      paintShapes(pen, moved('translate(90 237) rotate(-8)', WEAPONS[heroClass].left), 6)
      paintShapes(pen, moved('translate(222 201) rotate(13)', WEAPONS[heroClass].right), 6)
      paintShapes(pen, [inked(oval(221, 201, 13), skin)], 6)
    },
  }
}

export function personArt({ look, hat }: Keeper, height: number): Art {
  const { palette, behind, outline, markings, inFront } = drawBeast(look, 'still', 0, 0)
  const scale = (height * SQUARE) / 370
  return {
    box: [-205 * scale, -420 * scale, 410 * scale, 435 * scale],
    paint(pen) {
      const body = new Path2D(outline)
      const coat = pen.createRadialGradient(165, 160, 0, 165, 160, 240)
      ;[palette.light, palette.mid, palette.dark].forEach((colour, stop) =>
        coat.addColorStop(stop / 2, colour),
      )
      pen.scale(scale, scale)
      pen.translate(-200, -380)
      paintShapes(pen, behind, 9)
      fill(pen, body, coat)
      apart(pen, () => {
        pen.clip(body)
        paintShapes(pen, markings)
      })
      paintShapes(pen, [line(outline, 11), ...inFront], 7)
      paintShapes(pen, hat, 9)
    },
  }
}

/** The pictures of animals face left, and every figure is drawn facing right. */
export function animalArt(picture: string, height: number): Art {
  const size = height * SQUARE * 1.08
  return {
    box: [-size / 2, -size * 0.94, size, size],
    paint(pen, pictures) {
      pen.scale(-1, 1)
      pictures.paintInked(pen, picture, 0, -size * 0.44, size, 1.5)
    },
  }
}

export function posed(art: Art, stance: Stance, facing: 1 | -1, scale: number): Art {
  const { lean, squash } = STANCES[stance]
  const [left, top, width, height] = art.box
  const spare = height * Math.abs(lean) + width * squash
  const from = (facing > 0 ? left : -left - width) - spare
  return {
    box: [from * scale, (top - spare / 2) * scale, (width + 2 * spare) * scale, (height + spare) * scale],
    paint(pen, pictures) {
      pen.scale(facing * scale * (1 + squash), scale * (1 - squash))
      pen.rotate(lean)
      art.paint(pen, pictures)
    },
  }
}

export function shadowArt(across: number): Art {
  const shapes = [0.8, 1].map((share) =>
    flat(oval(0, 0, across * share, across * share * 0.36), '#150a33', 0.13),
  )
  return {
    box: [-across, -across * 0.36, across * 2, across * 0.72],
    paint: (pen) => paintShapes(pen, shapes),
  }
}
