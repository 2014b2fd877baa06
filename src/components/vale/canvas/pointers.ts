import { flat, GOLD, inked, moved, oval } from '@/components/art/shapes'
import { arch, SHADE, STONE } from '@/components/art/town/parts'
import { ELEMENTS } from '@/content/vale/elements'
import type { Point } from '@/services/vale/game'
import type { Drawing } from '../art/areaArt'
import { show } from './actor'
import { BUTTONS } from './camera'
import { type Frame, wave, xOf, yOf } from './frame'
import type { Land } from './land'
import { artOf } from './paint'
import { goalRing, small } from './signs'
import { pictureDrawing } from './thingArt'
import { isTiny } from './things'

const BEARINGS = 24
/** The shrunk are slow, so nothing further than this many steps is pointed out. */
const REACH = 12

const GAP = small(14, [inked(arch(0, 11, 24, 24), STONE), flat(arch(0, 10, 13, 16), SHADE)])

export function drawGoal(frame: Frame): void {
  const { goal } = frame.scene
  if (!goal) return
  const across = Math.round(17 + wave(frame, 900) * 2)
  show(
    frame,
    frame.sprites.art(`goal ${across}`, () => artOf(goalRing(across))),
    goal.x,
    goal.y,
  )
}

function point(frame: Frame, to: Point, name: string, icon: () => Drawing): void {
  const { pen, sprites, scene, width, height, ratio, unit } = frame
  const [fromX, fromY] = [xOf(frame, scene.hero.x), yOf(frame, scene.hero.y)]
  const [dx, dy] = [xOf(frame, to.x) - fromX, yOf(frame, to.y) - fromY]
  const margin = unit * 0.8
  const roomX = (dx > 0 ? width - fromX : fromX) - margin
  const roomY = (dy > 0 ? height - fromY - BUTTONS.bottom * ratio : fromY - BUTTONS.top * ratio) - margin
  const share = Math.min(Math.abs(roomX / dx), Math.abs(roomY / dy))
  if (!(share < 1)) return
  const bearing = Math.round((Math.atan2(dy, dx) / (2 * Math.PI)) * BEARINGS)
  const pointer = sprites.art(`pointer ${bearing}`, () => {
    const tip = moved(`rotate(${(bearing * 360) / BEARINGS})`, [inked('M14-17L38 0L14 17Z', GOLD)])
    return artOf(small(39, [...tip, inked(oval(0, 0, 22), '#fffaf0')]))
  })
  for (const art of [pointer, sprites.art(`icon ${name}`, () => artOf(icon()))])
    sprites.stamp(pen, art, fromX + dx * share, fromY + dy * share)
}

/** The shrunk see barely a square, so the edge of the view points to the nearest gap, or to what lies behind it. */
export function drawPointers(frame: Frame, { gaps }: Land): void {
  const { hero, things } = frame.scene
  const stepsTo = ({ x, y }: Point): number => Math.hypot(x - hero.x, y - hero.y)
  const [gap] = gaps.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 })).sort((a, b) => stepsTo(a) - stepsTo(b))
  if (gap && stepsTo(gap) < REACH && stepsTo(gap) > 0.7) point(frame, gap, 'gap', () => GAP)
  if (!isTiny(frame, hero)) return
  for (const thing of things) {
    if (!isTiny(frame, thing) || stepsTo(thing) > REACH / 2) continue
    const isNewFind = thing.kind === 'find' && thing.isNew
    const picture =
      thing.kind === 'patch' && thing.isGrown
        ? ELEMENTS[thing.patch.element].picture
        : isNewFind && 'sparkles'
    if (picture) point(frame, thing, picture, () => pictureDrawing(picture, 30))
  }
}
