import { flat, GOLD, inked, line, oval, type Shape, sparkle, WHITE } from '@/components/art/shapes'
import {
  arch,
  box,
  CREAM,
  DARK_STONE,
  DARK_WOOD,
  door,
  RED,
  SHADE,
  STONE,
  TEAL,
  WOOD,
} from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { glow, picture, repeated, shadow, standing } from '../../art/scenery/drawing'
import { flame, lampHead } from '../../art/scenery/fittings'

const STEEL = '#8d93c9'

const BARE_TABLE: Shape[] = [
  shadow(68),
  inked(box(-58, -42, 10, 36) + box(48, -42, 10, 36), DARK_WOOD),
  inked(box(-66, -46, 132, 12), WOOD),
  inked(box(-66, -66, 132, 24, 5), '#f0ad5c'),
  line('M-54-58h44M6-51h46', 2, WOOD),
]

const cloth = (fill: string): Shape[] => [
  inked(`M-67-67h134v38${repeated(6, () => 'a11.17 9 0 0 1-22.33 0')}Z`, fill),
  flat(box(-65, -65, 130, 21, 1), CREAM),
]

const carpenterTable: PropArt = ({ isKept }) => {
  if (!isKept) return standing(144, 74, BARE_TABLE)
  return standing(144, 106, [...BARE_TABLE, ...cloth(TEAL)], {
    pictures: [
      picture('chair', -47, -72, 46),
      picture('hammer', -10, -56, 26),
      picture('wood', 17, -56, 26),
      picture('toy-box', 48, -66, 38),
    ],
  })
}

const foodTable: PropArt = ({ isKept, isLit }) => {
  if (!isKept) return standing(144, 74, BARE_TABLE)
  return standing(168, 106, [...BARE_TABLE, ...cloth(RED), ...lampHead(56, -60, isLit)], {
    pictures: [
      picture('red-apple', -44, -72, 26),
      picture('red-apple', -54, -57, 26),
      picture('red-apple', -33, -57, 26),
      picture('carrot', -4, -57, 28),
      picture('dragon-fruit', 27, -60, 32),
    ],
    lights: [glow(10, -55, 130)],
  })
}

const anvil: PropArt = ({ isKept }) =>
  standing(80, 78, [
    shadow(25),
    inked('M-19-26v17q19 7 38 0v-17Z', DARK_WOOD),
    inked('M-34-50h60v9q-14 1-16 8l7 9h-34l7-9q-20-3-24-17Z', STEEL),
    line('M-18-45h36', 3, WHITE, 0.6),
    ...(isKept
      ? [inked(box(-13, -57, 28, 8), '#ff7a33'), flat(sparkle(-23, -63, 7) + sparkle(25, -66, 8), GOLD)]
      : []),
  ])

const smithy: PropArt = ({ isLit }) =>
  standing(
    190,
    208,
    [
      shadow(90, -4),
      flat(oval(54, -178, 11) + oval(67, -193, 9), WHITE, 0.75),
      inked(box(-74, -92, 148, 88), DARK_STONE),
      line('M-66-22h16M-44-14h14M26-72h14M-66-72h10', 3, '#8873c4'),
      inked('M-88-84l22-54H66l22 54Z', '#566099'),
      line('M-60-120h36M-10-120h30M-68-102h22M-30-102h44', 3, STEEL),
      inked('M28-4v-74l10-22v-60h26v60l10 22v74Z', '#e9795a'),
      inked(box(33, -167, 36, 11), CREAM),
      line('M44-140h10M50-118h10M38-82h12', 3, '#b9503c'),
      inked(arch(51, -16, 34, 46), SHADE),
      ...flame(51, -18),
      ...door(0, -4, 38, 60, DARK_WOOD),
      inked(oval(-47, -50, 19), isLit ? '#ffe27a' : STONE),
    ],
    { pictures: [picture('hammer', -47, -50, 26)], lights: [glow(50, -30, 90, '#ffb066')] },
  )

export const BAZAAR = { carpenterTable, foodTable, anvil, smithy }
