import { flat, GOLD, INK, inked, line, oval, type Shape, sparkle, star, WHITE } from '@/components/art/shapes'
import { at, BLUE, box, CREAM, GREEN, heart, PURPLE, RED, WOOD } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { dots, fine, glow, mirrored, puff, rod, still } from '../../art/wild/parts'
import { toadstool } from '../../art/wild/plants'

const PINK = '#ffb3c8'
const FUR = '#d9c9c0'

/** Drawn at the size that the shrunk see, then made ten times smaller. */
const tiny = (shapes: Shape[]): PropArt =>
  still(52, 54, at(0, -31, 0.1, shapes), [glow(0, -28, 50, '#ffe0f5')])

function mouse(robe: string): Shape[] {
  return [
    line('M12-6q20 2 16-16', 3, PINK),
    inked('M-16 0q0-30 16-30T16 0Z', robe),
    fine(dots(10, -14, -52, 14, -52), FUR),
    flat(dots(5.5, -14, -52, 14, -52), PINK),
    fine(oval(0, -38, 15, 13), FUR),
    flat(dots(2, -6, -40, 6, -40), INK),
    flat(oval(0, -34, 3, 2.2), RED),
    line('M-9-34l-11-1M-9-31l-10 3M9-34l11-1M9-31l10 3M-3-30q3 2 6 0', 1),
  ]
}

function fairy(dress: string, skin: string): Shape[] {
  const wing = [fine('M0-20q26-30 28-8Q26-20 0-20q24 2 18 14Q8-4 0-20Z', '#d9f3ff')]
  return [
    ...wing,
    ...mirrored(wing),
    line('M-3-4v10M3-4v10M5-20l14-16', 2),
    fine('M0-28L13-3q-6 4-13-1-7 5-13 1Z', dress),
    fine(oval(0, -34, 10), skin),
    fine('M-11-36q0-13 11-13t11 13Q0-44-11-36Z', dress),
    flat(dots(1.3, -4, -34, 4, -34), INK),
    line('M-3-30q3 3 6 0', 1.2),
    flat(star(21, -40, 7), GOLD),
  ]
}

const GUARD: Shape[] = [
  ...rod('M24 0v-66', 1, WHITE),
  fine(oval(24, -70, 5), RED),
  ...mouse(BLUE),
  fine('M-11-48q11-20 22 0Z', WOOD),
]
const HALF_COURT: Shape[] = [
  ...at(150, -40, 1.3, toadstool(RED, CREAM)),
  ...at(190, 30, 0.7, toadstool(PURPLE, CREAM)),
  ...at(84, -4, 1, GUARD),
  ...at(130, 90, 0.4, toadstool(GOLD, CREAM)),
  flat(sparkle(60, -170, 9) + sparkle(200, -70, 7) + sparkle(90, 60, 6), WHITE),
]

const fairyCourt = tiny([
  fine(puff(0, 20, 226, 116, 18), '#8fdc8a'),
  line(oval(0, 22, 176, 82), 3, '#c9f5b0'),
  inked('M-24 0h48l18 150h-84Z', RED),
  line('M-17 6l-16 138M17 6l16 138', 2.5, GOLD),
  line('M-150-160Q0-190 150-160', 2),
  ...[GOLD, PINK, BLUE, GREEN, PINK, GOLD].map((fill, n) =>
    fine(`M${-112 + n * 40} ${-175 + Math.abs(n - 2.5) * 2}h24l-12 22Z`, fill),
  ),
  inked(box(-58, -16, 116, 22, 8), CREAM),
  inked(puff(0, -84, 52, 60, 9), GOLD),
  fine(oval(0, -78, 32, 44), PURPLE),
  fine(heart(0, -132, 8), RED),
  inked(box(-42, -38, 84, 24, 10), GOLD),
  ...at(0, -30, 1.15, [
    ...mouse(RED),
    fine('M-9-50l-3-17 7 7 5-10 5 10 7-7-3 17Z', GOLD),
    flat(dots(2, 0, -18, 0, -9), WHITE),
  ]),
  ...HALF_COURT,
  ...mirrored(HALF_COURT),
  ...at(-76, -104, 0.9, fairy(PINK, '#b87a50')),
  ...at(76, -100, 0.9, fairy(GREEN, '#ffd9b8')),
  ...at(-84, 84, 1, fairy(GOLD, '#8a5636')),
])

const mouseFeast = tiny([
  fine(puff(0, 10, 170, 80, 14), '#8fdc8a'),
  ...at(-70, -34, 1, mouse(GREEN)),
  ...at(74, -34, 1, mouse(PURPLE)),
  inked(box(-30, -20, 60, 54, 8), WOOD),
  inked(oval(0, -24, 112, 26), WHITE),
  line(oval(0, -24, 98, 18), 3, PINK),
  inked('M-36-22v-34l52-28 24 28v34Z', GOLD),
  line('M-36-56h76', 2.5),
  flat(dots(6, -18, -40, 20, -36) + dots(4, 2, -46, 10, -68), '#d98a00'),
  fine(puff(-66, -26, 13, 9, 6), '#e8b878'),
  fine('M68-46q18 24 0 26t0-26Z', '#ffb020'),
  ...at(-128, 36, 0.75, mouse(BLUE)),
  ...at(130, 30, 0.9, fairy(PINK, '#ffd9b8')),
])

export const COURT = { fairyCourt, mouseFeast } satisfies Record<string, PropArt>
