import { flat, inked, line, oval, type Shape, sparkle, WHITE } from '@/components/art/shapes'
import type { PropArt } from '../areaArt'
import { fine, glow, shadow, still, turned } from './parts'

export function boulder(fill: string, dark: string, cap: string): PropArt {
  const outline = 'M-23-12q-3-16 7-27 12-9 25-2 13 10 13 29-22 10-45 0Z'
  return still(64, 50, [
    shadow(27),
    flat(outline, fill),
    flat('M9-41q13 10 13 29-12 5-26 5 18-10 13-34Z', dark),
    flat('M-20-32q10-19 29-9l5 6q-7 7-13 2-7 7-12 1-5 3-9 0Z', cap),
    line(outline),
    fine(oval(21, -8, 8, 6), fill),
  ])
}

export function crystals(fill: string, light: string): PropArt {
  const shard = (height: number): Shape[] => [
    inked(`M-5 0l-3 ${12 - height} 8-12 8 12L5 0Z`, fill),
    flat(`M-3-3l-2.5 ${15 - height} 5.5-8V-3Z`, light),
  ]
  return still(
    68,
    66,
    [
      shadow(22),
      ...turned(-8, -8, -30, shard(32)),
      ...turned(8, -8, 28, shard(37)),
      ...turned(0, -6, -2, shard(52)),
      flat(sparkle(19, -54, 7) + sparkle(-19, -46, 4), WHITE),
    ],
    [glow(0, -26, 100, fill)],
  )
}

export const pebbles = (fill: string): Shape[] => [flat(oval(-4, 0, 5, 3.5) + oval(6, 4, 3, 2), fill)]

export const crack = (colour: string): Shape[] => [line('M-12-3l8 3 5-4 10 3M-4 0l2 7', 2, colour)]
