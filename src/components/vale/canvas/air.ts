import { flat, line, moved, oval, type Shape, WHITE } from '@/components/art/shapes'
import type { Area } from '@/content/vale/area'
import { memoOn } from '@/services/memo'
import type { AreaArt } from '../art/areaArt'
import { type Actor, FLAT, isNearView, show } from './actor'
import { type Frame, wave } from './frame'
import { cellsIn, letterAt } from './land'
import { noise } from './noise'
import { artOf } from './paint'
import { small } from './signs'

type MoteKind = NonNullable<NonNullable<AreaArt['motes']>['day']>

interface Mote {
  shapes: Shape[]
  /** Squares a second. */
  drift: readonly [x: number, y: number]
  /** It pulses. Any other tumbles. */
  glows?: boolean
}

const ember = (halo: string, heart: string): Shape[] => [
  flat(oval(0, 0, 8), halo, 0.16),
  flat(oval(0, 0, 4.6), halo, 0.35),
  flat(oval(0, 0, 2.2), heart),
]

const MOTES: Record<MoteKind, Mote> = {
  petals: { shapes: [flat('M-5 0Q0-6 5-1Q1 5-5 0Z', '#ffd0e0')], drift: [0.45, 0.3] },
  leaves: {
    shapes: [flat('M-7 0Q0-7 7 0Q0 6-7 0Z', '#f5a33c'), line('M-7 0H4', 1, '#a3440a')],
    drift: [0.4, 0.4],
  },
  dust: { shapes: [flat(oval(0, 0, 2.4) + oval(5, 3, 1.3), '#fff3d6', 0.75)], drift: [0.9, 0.05] },
  snow: { shapes: [flat(oval(0, 0, 3.4), '#c9d6f5'), flat(oval(0, 0, 2.6), WHITE)], drift: [-0.2, 0.7] },
  fireflies: { shapes: ember('#e8ff7a', '#fbffd0'), drift: [0.08, -0.05], glows: true },
  sparks: { shapes: ember('#ffab45', '#fff1b8'), drift: [0.1, -0.45], glows: true },
}

const SQUARES_TO_A_MOTE = 12
const MOST_MOTES = 14
const TUMBLES = 8

const wrapped = (value: number, span: number): number => ((value % span) + span) % span

/** The same few go round and round the view, but they slide past with the ground. */
export function drawMotes(frame: Frame): void {
  const { pen, pack, sprites, scene, unit, time, width, height } = frame
  const kind = pack.art.motes?.[scene.moment.darkness > 0.5 ? 'night' : 'day']
  if (!kind || frame.isStill) return
  const { shapes, drift, glows } = MOTES[kind]
  const count = Math.min(MOST_MOTES, (width * height) / unit ** 2 / SQUARES_TO_A_MOTE)
  for (let mote = 0; mote < count; mote++) {
    const phase = noise(mote, 0)
    const flown = (time / 1000) * (0.6 + phase * 0.8)
    const x = (noise(mote, 1) * 97 + drift[0] * flown + wave(frame, 5200, phase) * 0.4) * unit + frame.left
    const y =
      (noise(mote, 2) * 97 + drift[1] * flown + wave(frame, 3700, phase * 3) * 0.25) * unit + frame.top
    const turn = glows ? 0 : Math.floor(flown * 4) % TUMBLES
    const art = sprites.art(`${kind} ${turn}`, () =>
      artOf(small(8, moved(`rotate(${(turn * 360) / TUMBLES})`, shapes))),
    )
    const alpha = glows ? Math.min(1, 0.7 + wave(frame, 2600, phase * 5) * 0.6) : 1
    sprites.stamp(pen, art, wrapped(x, width + unit) - unit / 2, wrapped(y, height + unit) - unit / 2, {
      alpha,
    })
  }
}

const GLINT = small(9, [line('M-8 1h9M5 1h3M-3-3h6', 2, WHITE)])

const glintsIn = memoOn((area: Area) =>
  cellsIn(0, 0, area.map[0]!.length, area.map.length)
    .filter(([x, y]) => noise(x, y, 40) < 0.35 && letterAt(area, x, y) === '~')
    .map(([x, y]) => ({
      x: x + 0.35 + noise(x, y, 42) * 0.3,
      y: y + 0.45 + noise(x, y, 43) * 0.2,
      phase: noise(x, y, 41),
    })),
)

export function glintsOf(frame: Frame): Actor[] {
  const { scene, pack, sprites, light } = frame
  if (frame.isStill || frame.zoom > 1 || pack.art.grounds['~']?.isDrop) return []
  const art = sprites.art('glint', () => artOf(GLINT))
  return glintsIn(scene.area)
    .filter((glint) => isNearView(frame, glint, 0.5))
    .map(({ x, y, phase }) => ({
      depth: FLAT - 1,
      draw: () => show(frame, art, x, y, wave(frame, 3000, phase) * (0.9 - light.alpha)),
    }))
}
