import { flat, GOLD, inked, line, oval, sparkle, star, WHITE, type Shape } from '../shapes'

const WOOD = '#d98a4a'
const PANE = 'M40 200V90a70 70 0 0 1 140 0V200Z'

const NIGHT_VIEW = [
  flat(PANE, '#24207a'),
  flat('M132 52a27 27 0 1 0 24 37a22 22 0 0 1-24-37Z', '#fff1b8'),
  flat(sparkle(84, 70, 8) + sparkle(92, 138, 6) + sparkle(136, 146, 8) + sparkle(78, 100, 4), WHITE),
  flat('M40 178Q80 156 116 176T180 170V200H40Z', '#226e74'),
]
const DAY_VIEW = [
  flat(PANE, '#93dcff'),
  flat(oval(134, 78, 30), '#fff6c9', 0.6),
  flat(oval(134, 78, 21), GOLD),
  flat(oval(84, 146, 26, 9) + oval(84, 138, 13, 11), WHITE),
  flat('M40 178Q80 156 116 176T180 170V200H40Z', '#56c56c'),
]

/** In a box of 220 × 220. */
export function drawWindow(night: boolean): Shape[] {
  const frame = `${PANE}M110 20V200M40 118H180`
  return [
    ...(night ? NIGHT_VIEW : DAY_VIEW),
    line(frame, 13),
    line(frame, 6, '#fff1dc'),
    inked('M28 198H192a7 7 0 0 1 0 15H28a7 7 0 0 1 0-15Z', WOOD),
    inked(
      'M14 14H76Q72 90 36 128Q52 160 50 190H14ZM206 14H144Q148 90 184 128Q168 160 170 190H206Z',
      '#ff6f93',
    ),
    line('M34 24Q34 80 24 116M54 24Q50 70 36 104M186 24Q186 80 196 116M166 24Q170 70 184 104', 3, '#cc2d74'),
    line('M15 128H37M183 128H205', 7, GOLD),
    inked('M10 6H210a6 6 0 0 1 0 12H10a6 6 0 0 1 0-12Z', WOOD),
  ]
}

/** In a box of 220 × 140. */
export function drawShelf(night: boolean): Shape[] {
  return [
    ...(night ? [flat(oval(172, 50, 66), '#ffe27a', 0.14), flat(oval(172, 50, 44), '#ffe27a', 0.2)] : []),
    inked('M34 112v22l22-22ZM186 112v22l-22-22Z', '#a85f2e'),
    inked('M18 40h18v62H18Z', '#4cc7ff'),
    inked('M36 28h20v74H36Z', '#ff5f85'),
    inked('M56 46l16-4l14 56l-16 4Z', '#5fdc6b'),
    line('M24 54h6M42 42h8M42 88h8', 3, WHITE),
    inked('M116 76Q94 66 98 44Q116 52 116 76Q114 44 132 36Q140 60 116 76Z', '#5fdc6b'),
    inked('M100 76h32l-5 26h-22Z', '#ff9f45'),
    inked('M168 70h8v22q12 2 12 10h-32q0-8 12-10Z', '#a67bff'),
    inked(star(172, 50, 30), night ? '#fff1a0' : GOLD),
    inked('M10 101H210a6 6 0 0 1 0 13H10a6 6 0 0 1 0-13Z', WOOD),
  ]
}

/** In a box of 600 × 120. */
export const RUG: Shape[] = [
  flat(oval(300, 63, 300, 57), '#0e8890'),
  flat(oval(300, 57, 300, 57), '#2fd0b5'),
  flat(oval(300, 57, 262, 46), '#fff1b8'),
  flat(oval(300, 57, 240, 40), '#ff8fa8'),
  flat(oval(300, 57, 170, 26), '#ffc4d2'),
]
