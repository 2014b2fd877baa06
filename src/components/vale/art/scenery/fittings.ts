import { flat, GOLD, inked, line, oval, type Shape, WHITE } from '@/components/art/shapes'
import { box, CREAM, DARK_STONE, DARK_WOOD, RED, WOOD } from '@/components/art/town/parts'
import type { Drawing, PropArt } from '../areaArt'
import { glow, rod, shadow, standing } from './drawing'

export const IRON = '#5238a8'

/** A lamp's glass and cap, by the middle of its base. */
export const lampHead = (x: number, y: number, isLit: boolean): Shape[] => [
  ...(isLit ? [flat(oval(x, y - 12, 24), '#ffe27a', 0.3)] : []),
  inked(`M${x - 12} ${y - 22}h24l-4 22h-16Z`, isLit ? '#fff1a0' : '#d9f3ff'),
  inked(`M${x - 16} ${y - 21}l16-13l16 13Z`, IRON),
]

export const flame = (x: number, y: number): Shape[] => [
  flat(`M${x} ${y}q-18 0-14-17q2-6 6-9q1 6 4 6q-2-12 7-18q0 10 7 16q10 20-10 22Z`, '#ff7a33'),
  flat(`M${x} ${y}q-11-2-6-12q4-2 6-9q14 17 0 21Z`, GOLD),
]

const picket = (x: number): string => `M${x - 6} -14v-27l6-8l6 8v27Z`
const rails = (from: number): Shape =>
  inked(box(from, -38, 26 - from, 6, 1) + box(from, -25, 26 - from, 6, 1), WOOD)

/** What people have put up, in more than one area. */
export const FITTINGS = {
  lamp: ({ isLit }): Drawing =>
    standing(
      52,
      118,
      [
        shadow(16),
        inked(box(-4, -80, 8, 66), IRON),
        inked(box(-10, -18, 20, 10), IRON),
        ...lampHead(0, -78, isLit),
      ],
      { lights: [glow(0, -55, 135)] },
    ),
  fence: () => standing(60, 54, [rails(-26), inked(picket(-12.5) + picket(12.5), CREAM)]),
  /** Where a fence turns a corner, and runs on to the right. */
  fenceEnd: () => standing(60, 54, [rails(0), inked(picket(0), CREAM)]),
  fenceSide: () =>
    standing(24, 80, [
      inked(box(-3, -66, 6, 68), WOOD),
      inked('M-6-39v-27l6-8l6 8v27Z', CREAM),
      inked(picket(0), CREAM),
    ]),
  bench: () =>
    standing(72, 56, [
      shadow(31),
      inked(box(-24, -46, 6, 38) + box(18, -46, 6, 38), DARK_WOOD),
      inked(box(-29, -50, 58, 14, 5), WOOD),
      inked(box(-31, -29, 62, 11, 5), '#f0ad5c'),
    ]),
  barrel: () =>
    standing(52, 58, [
      shadow(22),
      inked('M-16-46q-8 18 0 37q16 7 32 0q8-19 0-37Z', WOOD),
      line('M-19-34q19 7 38 0M-19-20q19 7 38 0', 3),
      inked(oval(0, -46, 16, 6), '#f0ad5c'),
    ]),
  crate: () =>
    standing(52, 58, [
      shadow(23),
      inked(box(-19, -51, 38, 14), '#f0ad5c'),
      inked(box(-19, -40, 38, 33), WOOD),
      line('M-13-34l26 21M13-34l-26 21', 3.5, DARK_WOOD),
    ]),
  rock: () =>
    standing(56, 46, [
      shadow(24),
      inked('M-21-10q-3-16 9-24q14-9 25 1q11 9 8 23q-21 7-42 0Z', DARK_STONE),
      line('M-13-23q3-7 10-8', 3.5, WHITE, 0.6),
    ]),
  boat: () =>
    standing(56, 60, [
      line('M-23-10q23 9 46 0', 3, WHITE, 0.7),
      ...rod('M0-22v-30', 1, WOOD),
      inked('M2-52l18 24h-18Z', WHITE),
      inked('M-20-24h40q-4 13-14 13h-12q-10 0-14-13Z', RED),
    ]),
} satisfies Record<string, PropArt>
