import { flat, GOLD, inked, line, oval, type Shape, WHITE } from '@/components/art/shapes'
import { box, DARK_WOOD, SHADE, WOOD } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import {
  dots,
  fine,
  glow,
  hangingLamp,
  mirrored,
  puff,
  rod,
  shadow,
  standing,
  still,
} from '../../art/wild/parts'

export const RUST = '#e2683c'
const STRIPES = ['#c94f45', '#ffb36b', RUST, '#ffe0ae', '#f08a4b']

/** How far each layer juts out, on the left and on the right, so that no two sides are alike. */
const JUTS = [
  [0, 0.1, -0.04, 0.12, 0.02],
  [0, -0.06, 0.12, -0.02, 0.08],
] as const

/** Layers of rock, each a ledge on the one below, up to a flat top. */
function strata(foot: number, top: number, height: number): Shape[] {
  const thick = height / STRIPES.length
  const layers = STRIPES.flatMap((fill, n) => {
    const reach = top + (foot - top) * (1 - n / 4) ** 2
    const [left = 0, right = 0] = JUTS.map((side) => Math.round(reach * (1 + (side[n] ?? 0))))
    const [y, up] = [Math.round(-8 - n * thick), Math.round(thick + 5)]
    const slab = `M${-left} ${y}l3 ${-up}H${right - 5}l5 ${up}L${right * 0.5} ${y + 6}L${n % 2 ? 6 : -8} ${y + 3}L${-left * 0.55} ${y + 7}Z`
    return [
      inked(slab, fill),
      flat(`M${right * 0.5} ${y + 5}v${-up - 4}H${right - 6}l5 ${up - 1}Z`, SHADE, 0.13),
    ]
  })
  const cap = `M${-top} ${-12 - height}l${top * 0.4} -11h${top}l${top * 0.62} 10l${-top * 0.5} 9h${-top * 1.1}Z`
  return [shadow(foot + 4), ...layers, inked(cap, '#ffc98a')]
}

const mesa = still(162, 132, [
  ...strata(75, 54, 96),
  fine(puff(-20, -112, 13, 9, 6), '#7cc96a'),
  fine(oval(18, -108, 8, 5), RUST),
])

const hoodoo = still(64, 116, [
  ...strata(23, 10, 72),
  inked('M-23-88q0-20 22-22 24 0 25 20-22 14-47 2Z', '#c94f45'),
  line('M-13-97q4-6 12-6', 3, '#ffb36b'),
])

const ARCH =
  'M-124-8q10-40 10-84Q-108-172 0-174T114-92q0 44 10 84-24 8-50 0 4-40-2-68Q58-126 0-126T-72-76q-6 28-2 68-26 8-50 0Z'
const ARCH_BANDS = [
  flat('M-119-30q22 7 44 2l-1-18q-20 4-41-2Z', '#ffe0ae'),
  flat('M-114-78q20 7 42 2l7-16q-24 4-49-4Z', '#ffb36b'),
  flat('M-124-8q26 8 50 0l-1-10q-24 6-47-1Z', '#c94f45'),
]
const arch = still(260, 190, [
  flat(ARCH, RUST),
  ...ARCH_BANDS,
  ...mirrored(ARCH_BANDS),
  flat('M-104-124Q-84-173 0-174T104-124Q70-154 0-154T-104-124Z', '#ffc98a'),
  line('M-70-122Q0-160 70-122', 6, '#ffe0ae'),
  line(ARCH),
  fine(puff(34, -174, 15, 10, 6), '#7cc96a'),
])

const mine: PropArt = ({ isLit }) =>
  standing(
    190,
    140,
    [
      ...strata(88, 66, 104),
      inked(box(-30, -72, 60, 72), '#24144f'),
      flat(dots(2.5, -10, -44, 12, -30, 6, -54), GOLD),
      inked(box(-38, -74, 13, 76) + box(25, -74, 13, 76), DARK_WOOD),
      inked(box(-50, -86, 112, 16), WOOD),
      ...rod('M-10-92l18-22', 3, WOOD),
      fine('M-6-120q18-4 26 14-12-9-26-14Z', '#ddd3f7'),
      ...hangingLamp(53, -70, isLit),
    ],
    [glow(53, -46, 130)],
  )

const rails = still(54, 154, [
  ...[0, 1, 2, 3, 4, 5].map((n) => fine(box(-22, -144 + n * 24, 44, 9, 2), DARK_WOOD)),
  ...rod('M-13-148V-10M13-148V-10', 1.5, '#ddd3f7'),
])

const cart = still(68, 66, [
  shadow(28),
  inked(puff(0, -46, 24, 15, 7), '#7d70a8'),
  flat(dots(3.5, -10, -51, 4, -55, 12, -48), GOLD),
  inked('M-26-42h52l-6 28h-40Z', '#4aa3c9'),
  inked(box(-30, -46, 60, 8), '#8fd4ee'),
  inked(dots(8, -13, -12, 13, -12), '#5b4c85'),
  flat(dots(2.5, -13, -12, 13, -12, -16, -30, 0, -30, 16, -30), '#d9f3ff'),
])

const vent = still(
  110,
  126,
  [
    shadow(50),
    inked('M-48-8q18-12 26-42h44q8 30 26 42Q0 6-48-8Z', '#7a4a66'),
    line('M-12-44l-5 14 5 8-8 12M12-44l6 16-3 10', 4, '#ff9f45'),
    inked(oval(0, -50, 23, 9), '#ff6a3d'),
    flat(oval(0, -49, 13, 4), GOLD),
    flat(puff(-3, -70, 14, 11, 6) + puff(10, -90, 17, 12, 7) + puff(-8, -110, 20, 12, 7), WHITE, 0.8),
    flat(dots(2.5, -22, -72, 24, -68, -18, -92), '#ff6a3d'),
  ],
  [glow(0, -44, 160, '#ff8a4a')],
)

export const ROCKS = {
  mesa,
  butte: still(112, 134, strata(49, 28, 110)),
  hoodoo,
  arch,
  /** The arch is drawn whole. These stand under its legs, so that only its middle can be walked through. */
  archFoot: still(70, 30, [shadow(32), fine(oval(-16, -4, 9, 6) + oval(19, -3, 7, 5), '#c94f45')]),
  mine,
  rails,
  cart,
  vent,
  saltHeap: still(58, 46, [
    shadow(24),
    inked('M-24-10Q-8-40 0-40T24-10Q0 0-24-10Z', WHITE),
    flat('M4-36Q12-28 20-11q-8 3-16 3 6-12 0-28Z', '#f0d5ea'),
  ]),
} satisfies Record<string, PropArt>
