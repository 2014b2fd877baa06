import type { BeastEyes, BeastPalette } from '@/content/beastParts'
import { flat, INK, inked, line, oval, WHITE, type Shape } from '../shapes'

interface Socket {
  x: number
  y: number
  r: number
}

const SOCKETS: Record<BeastEyes, Socket[]> = {
  1: [{ x: 200, y: 180, r: 50 }],
  2: [
    { x: 156, y: 184, r: 37 },
    { x: 244, y: 184, r: 37 },
  ],
  3: [
    { x: 136, y: 194, r: 27 },
    { x: 264, y: 194, r: 27 },
    { x: 200, y: 166, r: 36 },
  ],
}

/** `across` and `down` turn the gaze, in parts of the eye's radius. */
function openEye({ x, y, r }: Socket, iris: string, across: number, down: number): Shape[] {
  const [pupilX, pupilY] = [x + r * across, y + r * down]
  const glints =
    oval(pupilX + r * 0.16, pupilY - r * 0.24, r * 0.19) + oval(pupilX - r * 0.2, pupilY + r * 0.22, r * 0.08)
  return [
    inked(oval(x, y, r), WHITE),
    flat(oval(pupilX, pupilY, r * 0.58), iris),
    flat(oval(pupilX, pupilY, r * 0.42), INK),
    flat(glints, WHITE),
  ]
}

/** 1 for an eye on the left, -1 on the right, and 0 in the middle. */
function inwards({ x }: Socket): number {
  return Math.sign(200 - x)
}

const EYES = {
  open: (socket, { dark }) => openEye(socket, dark, -0.18, 0.12),
  googly: (socket, { dark }) =>
    openEye(socket, dark, inwards(socket) * 0.24, inwards(socket) < 0 ? 0.2 : -0.22),
  lidded: (socket, { mid, dark }) => {
    const { x, y, r } = socket
    const lid = `M${x - r * 0.98} ${y - r * 0.2}A${r} ${r} 0 0 1 ${x + r * 0.98} ${y - r * 0.2}Z`
    return [...openEye(socket, dark, 0.2, 0.22), inked(lid, mid)]
  },
  shut: ({ x, y, r }) => [line(`M${x - r * 0.7} ${y}q${r * 0.7} ${r * 0.7} ${r * 1.4} 0`, 9)],
  happy: ({ x, y, r }) => [line(`M${x - r * 0.7} ${y + r * 0.3}q${r * 0.7} ${-r * 1.2} ${r * 1.4} 0`, 10)],
  squeezed: (socket) => {
    const { x, y, r } = socket
    const reach = r * (inwards(socket) || 1)
    return [
      line(`M${x - reach * 0.55} ${y - r * 0.5}l${reach * 1.1} ${r * 0.5}l${-reach * 1.1} ${r * 0.5}`, 10),
    ]
  },
  dizzy: ({ x, y, r }) => {
    const turn = (radius: number, way: number): string =>
      `a${r * radius} ${r * radius} 0 0 1 ${r * radius * 2 * way} 0`
    const spiral = `M${x - r * 0.08} ${y}${turn(0.15, 1)}${turn(0.33, -1)}${turn(0.53, 1)}`
    return [inked(oval(x, y, r), WHITE), line(spiral, r * 0.16)]
  },
} satisfies Record<string, (socket: Socket, palette: BeastPalette) => Shape[]>

const BROWS = {
  cheeky: { 1: '', 2: 'M126 136Q152 128 182 144M220 140Q246 122 274 132', 3: '' },
  cross: {
    1: 'M158 116L200 130L242 116',
    2: 'M128 132L186 150M272 132L214 150',
    3: 'M118 154L152 164M282 154L248 164',
  },
  sorry: {
    1: 'M162 126Q200 104 238 126',
    2: 'M126 146Q156 142 176 126M274 146Q244 142 224 126',
    3: 'M116 162L146 150M284 162L254 150',
  },
} satisfies Record<string, Record<BeastEyes, string>>

const THROAT = '#5a1244'
const TONGUE = '#ff7d9c'
const WIDE_MOUTH = 'M130 244Q200 262 270 244C272 292 240 318 200 318C160 318 128 292 130 244Z'

const MOUTHS = {
  grin: [
    flat(WIDE_MOUTH, THROAT),
    flat('M160 306C172 282 228 282 240 306Q200 330 160 306Z', TONGUE),
    flat('M146 247L154 274Q160 282 166 274L176 252ZM254 247L246 274Q240 282 234 274L224 252Z', WHITE),
    line(WIDE_MOUTH),
  ],
  buckTeeth: [
    inked('M178 270v28h44v-28Q200 274 178 270M200 272v26', WHITE),
    line('M144 252Q200 290 256 252'),
  ],
  round: [inked(oval(200, 266, 20, 24), THROAT), flat(oval(200, 278, 12, 8), TONGUE)],
  underbite: [
    inked('M160 274L166 250L182 267ZM240 274L234 250L218 267Z', WHITE),
    line('M148 282Q200 252 252 282', 8),
  ],
  tongueOut: [
    inked('M190 274C184 328 250 330 238 264Z', TONGUE),
    line('M214 276L216 296', 4, '#cc2d74'),
    line('M142 250Q200 296 258 250', 8),
  ],
  wobbly: [line('M152 274q12-18 24 0t24 0t24 0t24 0', 8)],
  pout: [line('M172 282Q200 254 228 282', 8), line('M190 292Q200 298 210 292', 5)],
} satisfies Record<string, Shape[]>

export interface Expression {
  eyes: keyof typeof EYES
  mouth: keyof typeof MOUTHS
  brows?: keyof typeof BROWS
}

const CHEEKS = flat(oval(110, 238, 18, 11) + oval(290, 238, 18, 11), '#ffa3c0')

export function face(expression: Expression, eyes: BeastEyes, palette: BeastPalette): Shape[] {
  const brows = expression.brows && BROWS[expression.brows][eyes]
  return [
    CHEEKS,
    ...SOCKETS[eyes].flatMap((socket) => EYES[expression.eyes](socket, palette)),
    ...(brows ? [line(brows, 11)] : []),
    ...MOUTHS[expression.mouth],
  ]
}
