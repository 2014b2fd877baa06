import { flat, INK, inked, line, moved, oval } from '@/components/art/shapes'
import { arch, box, SHADE } from '@/components/art/town/parts'
import type { Area, Cell, Ground } from '@/content/vale/area'
import { type AreaPack, type GroundArt, SQUARE } from '../art/areaArt'
import { cellsIn, type Land, type Layer, letterAt } from './land'
import { noise } from './noise'
import { apart, type Box, fill, paintShapes, stroke } from './paint'
import type { Pen } from './pen'
import { paintCracks, paintMottling, paintPattern } from './patterns'

/** A wall's front takes up this much of its nearest square. */
const FACE = 27
/** How much of the far bank shows above water. */
const BANK = 9

const MOUSE_HOLE = [
  { ...inked(arch(0, 0, 23, 23), '#f3e7c9'), 'stroke-width': 2 },
  flat(arch(0, 0, 15, 18.5), SHADE),
  flat(oval(0, -2.5, 5, 2.5), '#ffd76a', 0.85),
]

function lowered(pen: Pen, by: number, paint: () => void): void {
  apart(pen, () => {
    pen.translate(0, by)
    paint()
  })
}

function paintStrewn(pen: Pen, { strewn, density = 0.25 }: GroundArt, cells: readonly Cell[]): void {
  if (!strewn?.length) return
  for (const [x, y] of cells) {
    if (noise(x, y, 30) >= density) continue
    apart(pen, () => {
      pen.translate((x + 0.25 + noise(x, y, 31) / 2) * SQUARE, (y + 0.3 + noise(x, y, 32) / 2) * SQUARE)
      paintShapes(pen, strewn[Math.floor(noise(x, y, 33) * strewn.length)]!)
    })
  }
}

function paintSurface(pen: Pen, { letter, art, outline }: Layer, cells: readonly Cell[]): void {
  fill(pen, outline, art.fill)
  pen.clip(outline)
  paintMottling(pen, cells, letter.charCodeAt(0), art.rim)
  paintPattern(pen, art, cells)
  if (letter !== ',' && !art.isDrop) stroke(pen, outline, letter === '~' ? '#ffffff47' : '#ffffff24', 13)
}

function paintLayer(pen: Pen, area: Area, layer: Layer, near: readonly Cell[]): void {
  const { letter, art, outline } = layer
  const is = (x: number, y: number): boolean => letterAt(area, x, y).replace('o', '#') === letter
  const own = near.filter(([x, y]) => is(x, y))
  const cells = near.filter(([x, y]) => cellsIn(x - 1, y - 1, x + 2, y + 2).some((cell) => is(...cell)))
  if (!cells.length) return
  const isRaised = letter !== '~' && art.face !== undefined
  const rise = letter === '~' ? -(art.isDrop ? FACE : BANK) : !isRaised ? 0 : letter === '#' ? FACE : 7
  if (letter === '#' || letter === '_') lowered(pen, isRaised ? 8 : 3, () => fill(pen, outline, '#150a332b'))
  apart(pen, () => {
    if (!rise) return paintSurface(pen, layer, cells)
    fill(pen, outline, art.face ?? art.rim)
    pen.clip(outline)
    if (letter === '#' && art.pattern === 'bricks') paintPattern(pen, { ...art, rim: '#150a3355' }, cells)
    else if (letter === '#') paintCracks(pen, own)
    lowered(pen, -rise, () => {
      if (isRaised) stroke(pen, outline, art.rim, 6)
      paintSurface(pen, layer, cells)
    })
  })
  stroke(pen, outline, art.rim, letter === ',' ? 2.5 : 3.5)
  const clear = rise < FACE ? own : own.filter(([x, y]) => is(x, y + 1))
  paintStrewn(pen, art, clear)
}

/** The shrunk walk through a gap, so they see it with its roof off. */
function paintGap(pen: Pen, { area, art }: AreaPack, [x, y]: Cell, isShrunk: boolean): void {
  const [left, top] = [x * SQUARE, y * SQUARE]
  if (!isShrunk) return paintShapes(pen, moved(`translate(${left + 25} ${top + 49})`, MOUSE_HOLE))
  const isWall = (ground: Ground): boolean => ground === '#'
  const runsDown = isWall(letterAt(area, x - 1, y)) || isWall(letterAt(area, x + 1, y))
  const floor = (art.grounds[':'] ?? art.grounds['.']).fill
  const steps = [-20, -10, 0, 10, 20].map((along) => oval(along % 20 ? 2 : -2, along, 3, 2.4))
  const tunnel = [
    flat(box(-22, -28, 44, 56), floor),
    flat('M-22-25h6v50h-6ZM16-25h6v50h-6Z', SHADE, 0.25),
    line('M-23-25v50M23-25v50', 4, INK),
    flat(steps.join(''), '#ffd76a'),
  ]
  paintShapes(pen, moved(`translate(${left + 25} ${top + 25}) rotate(${runsDown ? 0 : 90})`, tunnel))
}

/** Paints the part of the ground that lies in `part`, which is in a drawing's units. */
export function paintGround(pen: Pen, pack: AreaPack, land: Land, part: Box, isShrunk: boolean): void {
  const { area, art } = pack
  const [left, top, width, height] = part
  const near = cellsIn(
    left / SQUARE - 1,
    top / SQUARE - 1,
    (left + width) / SQUARE + 1,
    (top + height) / SQUARE + 1.6,
  )
  const isInland =
    Math.min(left, top, land.width * SQUARE - left - width, land.height * SQUARE - top - height) > SQUARE / 2
  pen.fillStyle = isInland ? art.grounds['.'].fill : art.beyond
  pen.fillRect(left - 1, top - 1, width + 2, height + 2)
  apart(pen, () => {
    if (!isInland) {
      paintMottling(pen, near, 1, (art.grounds['#'] ?? art.grounds['.']).rim)
      lowered(pen, 10, () => fill(pen, land.edge, '#150a3333'))
      stroke(pen, land.edge, (art.grounds['#'] ?? art.grounds['.']).rim, 7)
      fill(pen, land.edge, art.grounds['.'].fill)
      pen.clip(land.edge)
    }
    paintMottling(pen, near, 0, art.grounds['.'].rim)
    paintPattern(pen, art.grounds['.'], near)
    const bare = near.filter(([x, y]) => letterAt(area, x, y) === '.')
    paintStrewn(pen, art.grounds['.'], bare)
    for (const layer of land.layers) paintLayer(pen, area, layer, near)
  })
  for (const gap of land.gaps) paintGap(pen, pack, gap, isShrunk)
}
