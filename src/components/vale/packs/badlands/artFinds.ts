import { flat, GOLD, INK, inked, line, oval, type Shape, sparkle, WHITE } from '@/components/art/shapes'
import { arch, at, box, CREAM, DARK_WOOD, flag, RED, WOOD } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { dots, fine, glow, hangingLamp, puff, rod, shadow, signpost, still } from '../../art/wild/parts'

const SAND = '#ffe3a0'

const ANT: Shape[] = [
  line('M-8-12l-8 12M-2-12L-3 0M3-12L10 0M13-28l5-11M9-28l-1-12', 2),
  fine(oval(-15, -15, 10, 8) + oval(-1, -15, 6), '#c94f45'),
  fine(oval(11, -22, 9), '#e2683c'),
  flat(oval(14, -22, 1.8), INK),
  line('M11-17q3 2 6-1', 1.4),
]
const MINER: Shape[] = [...ANT, fine('M1-26q9-16 21 0Z', GOLD), fine(oval(19, -29, 3), WHITE)]

/** Drawn at a tenth of its size, for the shrunk. */
const antMine = still(
  44,
  52,
  at(0, -30, 0.1, [
    flat(oval(0, 0, 200, 46), '#ffd9a0'),
    inked('M-150-10Q-90-170 0-170T150-10Q0 14-150-10Z', '#e2683c'),
    flat(dots(6, -90, -50, -60, -110, 70, -100, 100, -40, 10, -140), '#ffb36b'),
    inked(arch(0, -2, 70, 84), '#24144f'),
    ...rod('M-38-2v-82M38-2v-82M-50-86H50', 8, WOOD),
    ...hangingLamp(60, -86, true),
    ...at(0, -168, 1, flag(GOLD)),
    line('M-170 26H170M-170 34H170', 3, DARK_WOOD),
    inked(puff(70, -14, 24, 16, 7), GOLD),
    inked('M42-10h56l-6 30H48Z', '#4aa3c9'),
    inked(dots(8, 56, 22, 84, 22), '#5b4c85'),
    flat(sparkle(90, -38, 10) + sparkle(-14, -44, 7), WHITE),
    ...at(14, 30, 1.2, MINER),
    ...at(-60, 30, 1.2, MINER),
    ...at(-130, 28, 1.2, [...MINER, fine(puff(-12, -31, 11, 9, 6), GOLD)]),
    ...at(140, 8, 1, MINER),
  ]),
  [glow(0, -34, 45)],
)

export const FINDS = {
  hareSign: signpost(GOLD, [
    flat(
      oval(-3, 5, 11, 7) + oval(9, 0, 6, 5) + oval(5, -8, 2.2, 7) + oval(10, -8, 2.2, 7) + oval(-15, 3, 3),
      INK,
    ),
  ]),
  antSign: still(36, 46, [
    shadow(10),
    line('M0-8v-14', 4),
    fine(box(-15, -42, 30, 22, 5), CREAM),
    ...at(1, -23, 0.42, ANT),
  ]),
  oldBones: still(104, 54, [
    flat(oval(0, -12, 48, 12), '#e8a35c'),
    ...rod('M-46-14q14-2 22-16 16-12 40 0M-20-32q-6 10-2 20M-8-36q-6 12-2 25M4-34q-5 12-1 22', 3, CREAM),
    inked('M14-30q0-16 16-14 18 4 18 18v10H22q-8-2-8-14Z', CREAM),
    line('M23-33q4 4 8 0M28-22l4 3 3-3 4 3 3-3 4 2', 2),
  ]),
  sandcastle: still(66, 82, [
    shadow(28),
    ...at(0, -52, 0.9, flag(RED)),
    inked('M-11-20v-34h6v5h10v-5h6v34Z', SAND),
    inked('M-28-8l2-32h5v5h5v-5h5v12h22v-12h5v5h5v-5h5l2 32Z', SAND),
    fine(arch(0, -8, 12, 15), DARK_WOOD),
    flat(dots(2.2, -19, -22, 19, -22, 0, -39), RED),
  ]),
  antMine,
} satisfies Record<string, PropArt>
