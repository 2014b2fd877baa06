import { flat, GOLD, inked, line, oval, type Shape, sparkle, star, WHITE } from '../shapes'
import type { KeptPlace } from './keepers'
import {
  arch,
  at,
  awning,
  balloon,
  BLUE,
  box,
  COIN,
  coins,
  CREAM,
  DARK_STONE,
  DARK_WOOD,
  gift,
  GREEN,
  heart,
  moon,
  ORANGE,
  potion,
  PURPLE,
  RED,
  SHADE,
  STONE,
  TEAL,
  WOOD,
} from './parts'

/** A hatch in the wall, in a box of 240 × 240. Its keeper stands between the two layers. */
export interface Counter {
  behind: Shape[]
  inFront: Shape[]
}

const hatch = (frame: string, inside: string): Shape[] => [
  inked(arch(120, 204, 220, 198), frame),
  inked(arch(120, 204, 192, 184), inside),
]

const ledge = (top: string, front: string): Shape[] => [
  flat(box(14, 212, 212, 32, 8), SHADE, 0.2),
  inked(box(12, 204, 216, 32, 6), front),
  inked(box(2, 196, 236, 14, 6), top),
]

const studs = (draw: (x: number) => string, fill: string): Shape =>
  flat([48, 84, 120, 156, 192].map(draw).join(''), fill)

const KEY: Shape[] = [line(`${oval(0, 0, 6)}M0 6v20h7M0 19h6`, 3.5, GOLD)]

export const COUNTERS: Record<KeptPlace, Counter> = {
  hotel: {
    behind: [
      ...hatch(GOLD, '#3b2580'),
      flat(moon(172, 62, 13) + sparkle(66, 60, 8) + sparkle(194, 96, 6), '#fff1b8'),
      ...at(42, 100, 1, KEY),
    ],
    inFront: [
      ...ledge(CREAM, '#b81e4e'),
      studs((x) => star(x, 223, 8), GOLD),
      inked(`${oval(204, 171, 4)}M184 194a20 20 0 0 1 40 0Z`, GOLD),
      line('M193 187q2-6 7-7', 3, WHITE),
    ],
  },
  hospital: {
    behind: [...hatch(WHITE, '#8fe8d8'), flat(heart(50, 96, 11) + heart(190, 96, 11), WHITE, 0.8)],
    inFront: [
      ...ledge(WHITE, TEAL),
      line('M24 224h66l8-9 10 17 10-19 9 11h89', 3.5, WHITE),
      inked(box(180, 164, 48, 32, 6), WHITE),
      line('M194 164v-7h20v7'),
      flat(heart(204, 180, 9), RED),
      ...at(32, 196, 0.9, potion(GREEN)),
    ],
  },
  shop: {
    behind: [
      inked(box(14, 24, 212, 180), WOOD),
      inked(box(26, 30, 188, 174), '#6e3d2a'),
      line('M28 112H212', 6, WOOD),
      ...at(46, 109, 0.75, potion(PURPLE)),
      ...at(194, 109, 0.75, potion(GREEN)),
      ...awning(2, 4, 236, 26, 7, '#35b765'),
    ],
    inFront: [
      ...ledge('#f0b878', DARK_WOOD),
      line('M60 212v22M120 212v22M180 212v22', 2),
      ...at(30, 196, 1, potion(RED)),
      ...at(210, 196, 1, potion(BLUE)),
    ],
  },
  stall: {
    behind: [
      inked(box(20, 24, 200, 180), '#7a2f6e'),
      inked(box(12, 24, 12, 180) + box(216, 24, 12, 180), WOOD),
      ...at(44, 136, 1, balloon(BLUE)),
      ...at(196, 128, 1, balloon(GREEN)),
      ...awning(2, 4, 236, 26, 7, RED),
    ],
    inFront: [
      ...ledge(CREAM, GOLD),
      studs((x) => star(x, 223, 9), RED),
      ...at(30, 196, 1.1, gift(PURPLE)),
      ...at(210, 196, 0.95, gift(TEAL)),
    ],
  },
  bank: {
    behind: [
      ...hatch(STONE, '#0d5fb3'),
      line('M48 60V200M84 30V200M120 22V200M156 30V200M192 60V200', 4, GOLD, 0.6),
      ...at(120, 14, 0.85, COIN),
    ],
    inFront: [
      ...ledge(WHITE, DARK_STONE),
      studs((x) => oval(x, 223, 5), GOLD),
      ...at(30, 196, 1, coins(5)),
      ...at(210, 196, 1, coins(3)),
    ],
  },
  wallet: {
    behind: [...hatch(ORANGE, '#8a4a2a'), ...at(52, 84, 0.7, COIN), ...at(188, 84, 0.7, COIN)],
    inFront: [
      ...ledge(CREAM, '#5b34d1'),
      studs((x) => sparkle(x, 223, 8), GOLD),
      inked('M76 198l6-18q22-6 38 3q16-9 38-3l6 18Z', WHITE),
      line('M120 184v13M90 188h20M130 188h20', 2),
      ...at(30, 196, 1, coins(2)),
      ...at(210, 196, 1, coins(4)),
    ],
  },
}
