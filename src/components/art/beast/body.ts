import type { BeastBody, BeastHorns, BeastPalette } from '@/content/beastParts'
import { flat, GOLD, inked, line, moved, oval, WHITE, type Shape } from '../shapes'

// A beast fills a 400 × 400 box. Every body covers the same face, crown and shoulders, so any part fits any body.

const IVORY = '#ffe9a8'
const IVORY_RIDGE = '#d9962e'

export function bothSides(left: Shape[]): Shape[] {
  return [...left, ...moved('matrix(-1 0 0 1 400 0)', left)]
}

/** A ring of tufts, a little wider at the bottom. */
function tufted(tufts: number, radius: number, bulge: number): string {
  const point = (tuft: number, reach: number): string => {
    const angle = (tuft / tufts) * 2 * Math.PI
    const down = -Math.cos(angle)
    const x = 200 + Math.sin(angle) * reach * (1 + down * 0.1)
    return `${x.toFixed(1)} ${(222 + down * reach).toFixed(1)}`
  }
  const curves = Array.from(
    { length: tufts },
    (_, tuft) => `Q${point(tuft + 0.5, radius * bulge)} ${point(tuft + 1, radius)}`,
  )
  return `M${point(0, radius)}${curves.join('')}Z`
}

export const OUTLINES: Record<BeastBody, string> = {
  fur: tufted(22, 131, 1.13),
  puff: tufted(11, 124, 1.27),
  slime:
    'M200 84C286 84 324 160 328 250C330 300 368 318 364 346C360 372 318 362 298 366C268 382 240 368 200 372C160 384 130 366 104 368C76 368 36 372 36 344C36 318 70 300 72 250C76 160 114 84 200 84Z',
  egg: 'M200 84C286 84 334 180 334 258C334 330 276 360 200 360C124 360 66 330 66 258C66 180 114 84 200 84Z',
  block:
    'M132 94Q200 86 268 94Q318 98 322 148Q330 226 324 304Q322 350 274 354Q200 360 126 354Q78 350 76 304Q70 226 78 148Q82 98 132 94Z',
  pear: 'M200 82C262 82 296 118 302 176C306 216 350 240 350 292C350 346 280 362 200 362C120 362 50 346 50 292C50 240 94 216 98 176C104 118 138 82 200 82Z',
}

export const HORNS: Record<BeastHorns, (palette: BeastPalette) => Shape[]> = {
  horns: () =>
    bothSides([
      inked('M116 150C68 118 62 72 84 36C96 72 124 86 164 102Z', IVORY),
      line('M84 96Q98 96 110 80M97 121Q118 116 132 93', 5, IVORY_RIDGE),
    ]),
  ears: ({ mid }) =>
    bothSides([
      inked('M134 134C88 70 90 14 122 10C158 8 178 60 181 112Z', mid),
      flat('M140 108C116 70 112 36 126 34C144 34 156 66 161 104Z', '#ffd0e0'),
    ]),
  feelers: () =>
    bothSides([
      line('M162 112Q150 60 122 48', 9),
      inked(oval(116, 44, 20), GOLD),
      flat(oval(110, 38, 6), WHITE),
    ]),
  spikes: () => [
    inked('M118 156L100 66L154 92L200 26L246 92L300 66L282 156Z', IVORY),
    flat('M200 36L236 96H200ZM294 74L284 134L258 100ZM106 74L142 100L116 134Z', '#ffc247', 0.7),
  ],
  wings: ({ mid, dark }) =>
    bothSides([
      inked(
        'M112 200C84 130 50 100 8 96C24 124 22 150 12 172C36 172 44 190 40 212C60 206 76 220 88 244Z',
        dark,
      ),
      line('M30 112Q62 150 80 200M38 160Q58 176 70 200', 4, mid),
      inked('M134 128L128 54L184 100Z', IVORY),
    ]),
  sprout: () => [
    line('M200 104Q196 76 202 56', 9),
    inked('M200 66C170 78 136 62 128 26C166 16 198 32 200 66Z', '#5fdc6b'),
    inked('M202 58C204 22 238 4 282 14C276 54 240 72 202 58Z', '#8fe86a'),
    line('M188 58L154 38M216 50L254 28', 4, '#23914a'),
  ],
  unicorn: ({ mid }) => [
    ...bothSides([
      inked('M118 146Q92 104 104 74Q144 80 162 112Z', mid),
      flat('M124 128Q110 106 114 88Q136 96 144 114Z', '#ffd0e0'),
    ]),
    inked('M172 108L195 12Q200 2 205 12L228 108Z', IVORY),
    line('M183 80L215 68M190 52L209 44', 6, '#ff8fb8'),
  ],
  none: () => [],
}

export type ArmLift = 'up' | 'high' | 'down'

const ARM =
  'M104 277C54 272 24 246 20 212C6 204 10 186 24 188C22 172 40 168 46 182C56 172 72 182 64 198C70 216 82 222 108 225Z'
const ARM_TURNS: Record<ArmLift, string> = {
  up: '',
  high: 'translate(-4 -22) rotate(10 100 250)',
  down: 'translate(16 22) rotate(-62 100 250) translate(12 0)',
}

export function arms({ mid }: BeastPalette, lift: ArmLift): Shape[] {
  return bothSides(moved(ARM_TURNS[lift], [inked(ARM, mid)]))
}

export function feet({ dark }: BeastPalette): Shape[] {
  return bothSides([
    inked('M100 378C96 346 120 330 148 330C172 330 182 352 180 378Q140 388 100 378Z', dark),
    { ...inked('M110 380q8-20 18 2M132 382q9-21 18 0', '#fff3d0'), 'stroke-width': 4 },
  ])
}

const SPOTS =
  oval(304, 206, 13) + oval(312, 284, 16) + oval(292, 314, 8) + oval(90, 292, 12) + oval(108, 316, 7)

/** The belly, spots and shine, to be clipped to the body. */
export function markings({ light, dark }: BeastPalette): Shape[] {
  return [
    flat(oval(200, 350, 92, 66), light, 0.5),
    flat(SPOTS, dark, 0.35),
    line('M116 152Q126 124 154 110', 10, WHITE, 0.5),
  ]
}
