import { flat, GOLD, INK, inked, line, oval, sparkle, star, WHITE } from '@/components/art/shapes'
import {
  arch,
  BLUE,
  box,
  CREAM,
  DARK_STONE,
  DARK_WOOD,
  gift,
  GREEN,
  PURPLE,
  RED,
  SHADE,
  STONE,
  WOOD,
} from '@/components/art/town/parts'
import type { PictureId } from '@/content/pictures'
import type { Drawing } from '../art/areaArt'
import { apart, type Art, artOf, fill, paintShapes } from './paint'

const shadow = (across: number): Drawing['shapes'][number] =>
  flat(oval(0, -2, across, across / 3.4), SHADE, 0.18)

const DOORWAY = arch(0, -6, 52, 78)
const JOINTS = 'M-37-24h11M-37-44h11M-36-65l11 2M-25-85l8 8M37-24h-11M37-44h-11M36-65l-11 2M25-85l-8 8'
export const SWIRL_FRAMES = 12

export function portalArt(isLocked: boolean): Art {
  return {
    ...artOf({
      box: [-48, -108, 96, 120],
      shapes: [
        shadow(48),
        inked(arch(0, -6, 76, 90), STONE),
        line(JOINTS, 2.5, DARK_STONE),
        inked(DOORWAY, '#3b2580'),
        inked(box(-43, -8, 86, 12, 5), '#bfaeea'),
        inked('M0-106l9 11-9 13-9-13z', GOLD),
        flat('M0-102v16l-6-9z', '#fff1b8'),
        flat(
          'M-36-9q-11 0-11-11q11 0 11 11M-37-18q0-11 10-12q0 11-10 12M-38-25q-9-3-7-13q9 3 7 13',
          '#5fc95b',
        ),
      ],
    }),
    lights: isLocked ? [] : [{ x: 0, y: -30, radius: 105, colour: '#b9a8ff' }],
  }
}

/** What fills an open arch. It comes round to its start after `SWIRL_FRAMES`. */
export function swirlArt(frame: number): Art {
  return {
    box: [-26, -84, 52, 76],
    paint(pen) {
      const doorway = new Path2D(arch(0, -9.5, 49, 73))
      const glow = pen.createRadialGradient(0, -44, 2, 0, -44, 44)
      ;[WHITE, '#b5f3ff', '#9d8bff', '#6a3fe0'].forEach((colour, stop) => glow.addColorStop(stop / 3, colour))
      fill(pen, doorway, glow)
      pen.clip(doorway)
      for (const arm of [0, 1, 2, 3])
        apart(pen, () => {
          pen.transform(0.85, 0, 0, 1.15, 0, -44)
          pen.rotate(((arm + frame / SWIRL_FRAMES) * Math.PI) / 2)
          paintShapes(pen, [line('M6 0Q22 4 19 20Q16 30 4 35', 3, WHITE, 0.55)])
        })
    },
  }
}

export const LOCKED_RING: Drawing = {
  box: [-24, -68, 48, 48],
  shapes: [line(oval(0, -44, 19), 9), line(oval(0, -44, 19), 4.5, GOLD)],
  pictures: [{ id: 'locked', x: 0, y: -45, size: 26 }],
}

export const pictureDrawing = (id: PictureId, size: number): Drawing => ({
  box: [-size / 2, -size / 2, size, size],
  shapes: [],
  pictures: [{ id, x: 0, y: 0, size }],
})

export const inkedArt = (id: PictureId, size: number): Art => ({
  box: [-size / 2, -size / 2, size, size],
  paint: (pen, pictures) => pictures.paintInked(pen, id, 0, 0, size, 1.2),
})

export function patchArt(picture: PictureId | null, scale: number): Art {
  const mound = [
    shadow(22),
    { ...inked('M-19-2Q-16-13 0-13T19-2Q0 5-19-2Z', '#b9793f'), 'stroke-width': 2.5 },
    flat(oval(-9, -6, 3, 1.5) + oval(8, -4, 2.4, 1.2), '#e0a868'),
  ]
  const stub = [flat(oval(0, -8, 6, 2.4), '#7a4420'), line('M0-8v-6m0 2l4-4', 3, '#3fa34d')]
  return {
    box: [-22 * scale, -44 * scale, 44 * scale, 50 * scale],
    paint(pen, pictures) {
      pen.scale(scale, scale)
      paintShapes(pen, picture ? mound : [...mound, ...stub])
      if (picture) pictures.paintInked(pen, picture, 0, -24, 38, 1.5)
    },
  }
}

export function basketDrawing(isFull: boolean): Drawing {
  const handle = 'M-16-22Q-16-48 0-48T16-22'
  const goods = [inked(oval(-10, -25, 8), RED), inked(oval(10, -25, 8), GREEN), inked(oval(0, -29, 8), GOLD)]
  return {
    box: [-26, -53, 52, 60],
    shapes: [
      shadow(25),
      line(handle, 8),
      line(handle, 3, WOOD),
      ...(isFull ? goods : []),
      inked('M-20-20H20L16-3Q0 2-16-3Z', '#f0b86a'),
      line('M-17-11H17M-8-18l1 15M8-18l-1 15M0-18v16', 1.8, DARK_WOOD),
      inked(box(-23, -24, 46, 7), WOOD),
    ],
  }
}

export const SPELL_TABLE: Drawing = {
  box: [-34, -72, 68, 80],
  shapes: [
    shadow(33),
    inked(box(-22, -14, 7, 14, 2) + box(15, -14, 7, 14, 2), DARK_WOOD),
    inked('M-29-32V-13q7 7 14.5 1q7 8 14.5 1q7.5 7 14.5-1q7.5 6 14.5-1V-32Z', '#7a4fe0'),
    inked(oval(0, -32, 29, 10), PURPLE),
    flat(star(0, -16, 5) + sparkle(-17, -17, 4) + sparkle(17, -18, 4), GOLD),
    { ...inked('M-8-31q-8-4-17-1l2-15q8-3 15 2q7-5 15-2l2 15q-9-3-17 1Z', CREAM), 'stroke-width': 2.5 },
    line('M-8-44v12M-19-41h7M-20-37h8M-4-41h7M-4-37h8', 1.4, '#7a4fe0'),
    flat(sparkle(-12, -61, 7) + sparkle(2, -66, 4), GOLD),
  ],
  pictures: [{ id: 'crystal-ball', x: 18, y: -43, size: 27 }],
  lights: [{ x: 8, y: -32, radius: 80, colour: '#d6b8ff' }],
}

export const EASEL: Drawing = {
  box: [-28, -76, 56, 84],
  shapes: [
    shadow(26),
    line('M-17 0L-2-71M17 0L2-71M0-30V-7', 8, INK),
    line('M-17 0L-2-71M17 0L2-71M0-30V-7', 3.5, WOOD),
    inked(box(-21, -63, 42, 36), WHITE),
    flat(box(-18, -60, 36, 20, 2), BLUE, 0.5),
    flat('M-18-30v-9q9-10 18-2q9-6 18 0v11Z', GREEN),
    flat(oval(9, -52, 5), GOLD),
    inked(box(-25, -29, 50, 7), WOOD),
  ],
  pictures: [{ id: 'artist-palette', x: 16, y: -13, size: 23 }],
}

export const PARCEL: Drawing = { box: [-22, -44, 44, 50], shapes: [shadow(22), ...gift(RED)] }
