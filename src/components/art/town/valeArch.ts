import { flat, GOLD, inked, line, oval, type Shape, sparkle, WHITE } from '../shapes'
import { arch, at, BLUE, box, CREAM, GREEN, moon, RED } from './parts'

const LEAVES = '#2fae5a'

/** A hedge that is clipped into an arch, as scallops from its left foot round to its right. */
const HEDGE =
  'M22 188a17 17 0 0 1-6-31a19 19 0 0 1 0-36a20 20 0 0 1 5-37a22 22 0 0 1 21-34a23 23 0 0 1 37-19a25 25 0 0 1 42 0' +
  'a23 23 0 0 1 37 19a22 22 0 0 1 21 34a20 20 0 0 1 5 37a19 19 0 0 1 0 36a17 17 0 0 1-6 31Z'

const flower = (petals: string): Shape[] => [
  flat(oval(0, -6, 5) + oval(6, -2, 5) + oval(4, 5, 5) + oval(-4, 5, 5) + oval(-6, -2, 5), petals),
  flat(oval(0, 0, 3.5), GOLD),
]

const TOADSTOOL: Shape[] = [
  inked(box(-6, -16, 12, 16, 4), CREAM),
  inked('M-18-14a18 18 0 0 1 36 0Z', RED),
  flat(oval(-7, -21, 3) + oval(4, -26, 2.5) + oval(9, -19, 2.5), WHITE),
]

const view = (isLit: boolean): Shape[] => [
  inked(arch(100, 188, 96, 122), isLit ? '#4a3aa8' : BLUE),
  isLit
    ? flat(moon(112, 98, 13) + sparkle(78, 104, 6) + sparkle(92, 84, 4), '#fff1b8')
    : flat(oval(112, 100, 14), '#ffe27a'),
  flat('M54 186V134q26-22 54 2q18-14 38-8v58Z', isLit ? '#2f9a6a' : '#9bea7a'),
  flat('M54 186V156q44-22 92-4v34Z', isLit ? '#3fb56c' : GREEN),
  flat('M74 186q34-20 20-38q-2-8 8-14q-2 8 6 14q18 18 18 38Z', CREAM),
]

/** The way into the Vale, in the same box as the town's buildings. */
export const valeArch = (isLit: boolean): Shape[] => [
  inked(HEDGE, LEAVES),
  line('M31 82q2-14 16-18M54 46q8-10 20-6M88 30q10-8 22-1M25 120q-2-10 3-16', 5, '#8fe88a'),
  line('M160 100q8 4 14-2M158 146q8 6 16 0M26 144q8 6 16 0M122 52q8 4 14-2', 3.5, '#1c7d47'),
  ...view(isLit),
  ...at(100, 49, 1.25, flower('#ffb6d0')),
  ...at(58, 66, 1, flower(WHITE)),
  ...at(150, 68, 1.05, flower(WHITE)),
  ...at(36, 104, 1, flower('#ffb6d0')),
  ...at(168, 122, 1, flower('#ffb6d0')),
  ...at(32, 191, 1.05, TOADSTOOL),
  ...at(170, 191, 0.8, TOADSTOOL),
]
