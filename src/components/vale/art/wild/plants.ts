import { flat, inked, line, oval, type Shape, WHITE } from '@/components/art/shapes'
import { at, DARK_WOOD, SHADE } from '@/components/art/town/parts'
import type { PropArt } from '../areaArt'
import { dots, fine, type Light, puff, shadow, still } from './parts'

export const tuft = (colour: string): Shape[] => [line('M-4 4l-4-8M0 4V-8M4 4l4-8', 2.5, colour)]

export const blossom = (petals: string, eye = '#ffcb2e'): Shape[] => [
  flat(dots(2.8, 0, -3.5, 3.4, -1, 2, 3, -2, 3, -3.4, -1), petals),
  flat(oval(0, 0, 2), eye),
]

/** A crown of leaves, lit from the top left. */
export function foliage(x: number, y: number, rx: number, ry: number, fill: string, light: string): Shape[] {
  return [
    inked(puff(x, y, rx, ry, 10), fill),
    flat(puff(x - rx * 0.16, y - ry * 0.24, rx * 0.62, ry * 0.54, 7), light),
    line(
      `M${x + rx * 0.2} ${y + ry * 0.45}q6 6 12 0M${x - rx * 0.5} ${y + ry * 0.45}q5 5 10 0`,
      2.5,
      SHADE,
      0.25,
    ),
  ]
}

export function broadTree(fill: string, light: string): PropArt {
  return still(132, 156, [
    shadow(42),
    inked('M-17-6q9-8 8-26V-70H9v38q-1 18 8 26-17 5-34 0Z', DARK_WOOD),
    line('M-2-16v-14M3-36v-10', 2, SHADE, 0.3),
    ...foliage(-28, -76, 33, 28, fill, light),
    ...foliage(28, -78, 33, 28, fill, light),
    ...foliage(0, -110, 48, 41, fill, light),
  ])
}

/** Its foot is at 0, 0, and it is 100 high. */
export function toadstool(cap: string, gills: string): Shape[] {
  return [
    inked('M-14 0q5-24 4-54h20q-1 30 4 54-14 6-28 0Z', '#fff3d6'),
    inked(oval(0, -54, 42, 10), gills),
    inked('M-10-50h20l6 16q-8 5-16 0-8 5-16 0Z', WHITE),
    inked('M-46-57C-44-112 44-112 46-57Q0-68-46-57Z', cap),
    flat(oval(-22, -76, 8, 6) + oval(5, -86, 9, 6) + oval(27, -72, 6, 5) + oval(1, -70, 4, 3), WHITE, 0.92),
  ]
}

/** Three flowers that can be walked through. */
export function flowers(petals: string, leaves: string, lights?: Light[]): PropArt {
  const head = (x: number, y: number): Shape[] => [
    fine(puff(x, y, 8, 8, 5), petals),
    ...at(x, y, 1, [flat(oval(0, 0, 2.5), '#ffcb2e')]),
  ]
  return still(
    52,
    54,
    [
      line('M-3-10q-9-4-11-16M0-10V-38M3-10q9-3 11-14', 3, leaves),
      fine('M0-8q-12 2-16-8 12-2 16 8 4-10 16-8-4 10-16 8Z', leaves),
      ...head(-14, -29),
      ...head(14, -27),
      ...head(0, -41),
    ],
    lights,
  )
}
