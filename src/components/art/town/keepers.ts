import type { KnownLook } from '@/content/beastParts'
import { flat, GOLD, inked, oval, type Shape, star, WHITE } from '../shapes'
import { box, heart, RED } from './parts'

export interface Keeper {
  look: KnownLook
  /** In the beast's own box of 400 × 400. */
  hat: Shape[]
}

const look = (
  body: KnownLook['body'],
  colour: KnownLook['colour'],
  rest: Partial<KnownLook> = {},
): KnownLook => ({
  body,
  colour,
  horns: 'none',
  eyes: 2,
  mood: 'grin',
  arms: true,
  ...rest,
})

export const KEEPERS = {
  hotel: {
    look: look('egg', 'sky', { mood: 'smirk' }),
    hat: [
      inked('M146 104V44q54-20 108 0v60q-54 16-108 0Z', RED),
      inked('M146 84q54 16 108 0v20q-54 16-108 0Z', GOLD),
      inked(oval(200, 28, 11), GOLD),
    ],
  },
  hospital: {
    look: look('puff', 'berry', { horns: 'ears', mood: 'smirk' }),
    hat: [inked('M146 112L132 56q68-30 136 0l-14 56q-54-14-108 0Z', WHITE), flat(heart(200, 74, 19), RED)],
  },
  shop: {
    look: look('pear', 'leaf', { eyes: 1 }),
    hat: [
      inked(oval(200, 98, 116, 20), '#ffd98a'),
      inked('M142 94q0-62 58-62t58 62q-58 16-116 0Z', '#ffd98a'),
      inked('M144 74q56 16 112 0l2 20q-58 16-116 0Z', RED),
    ],
  },
  stall: {
    look: look('fur', 'peach', { mood: 'silly' }),
    hat: [
      inked('M150 104L200 6l50 98q-50 18-100 0Z', '#4cc7ff'),
      flat(star(200, 74, 20), WHITE),
      inked(oval(200, 8, 14), RED),
    ],
  },
  bank: {
    look: look('block', 'grape', { mood: 'smirk' }),
    hat: [
      inked('M148 92L140 12q60-14 120 0l-8 80Z', '#3b2580'),
      inked('M146 66H254l-2 24H148Z', GOLD),
      inked(box(112, 86, 176, 18, 9), '#3b2580'),
    ],
  },
  wallet: { look: look('slime', 'teal', { horns: 'feelers', eyes: 3 }), hat: [] },
} satisfies Record<string, Keeper>

export type KeptPlace = keyof typeof KEEPERS
