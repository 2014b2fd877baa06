import { SQUARE } from '../art/areaArt'
import { BUTTONS } from './camera'
import type { Frame } from './frame'
import { paintGround } from './ground'
import { cellsIn, type Land } from './land'
import { type Light, shade } from './light'
import type { Box } from './paint'
import { blank, type Pen, release } from './pen'
import { paintGrain } from './patterns'
import type { Pictures } from './pictures'
import { paintUnderProps } from './props'
import type { Stage } from './stage'

const TILE = 384
/** Pixels to a square in the ground that the shrunk see. */
const COARSE = 25
const COARSE_BORDER = 2

/** The ground, the props and the hour's light, baked into opaque tiles. The shrunk get the ground alone. */
export interface Backdrop {
  draw(frame: Frame, stage: Stage): void
  clear(): void
}

export function createBackdrop(land: Land, pictures: Pictures): Backdrop {
  const tiles = new Map<number, Pen>()
  let coarse: Pen | undefined
  let ahead: (readonly [number, number])[] = []
  let bakedFor: { unit: number; light: Light; stage: Stage } | undefined

  function bake(frame: Frame, unit: number, [x, y, width, height]: Box, isShrunk: boolean): Pen {
    const pen = blank(width, height, true)
    const scale = unit / SQUARE
    const part: Box = [x / scale, y / scale, width / scale, height / scale]
    pen.setTransform(scale, 0, 0, scale, -x, -y)
    paintGround(pen, frame.pack, land, part, isShrunk)
    if (isShrunk) paintGrain(pen)
    else paintUnderProps(pen, frame, pictures, part)
    shade(pen, frame.light, { lamps: frame.lamps })
    pen.resetTransform()
    for (const { art, foot, shine, isInGround } of isShrunk ? [] : (bakedFor?.stage.props ?? []))
      if (!isInGround) frame.sprites.stamp(pen, art, foot.x * unit - x, foot.y * unit - y, { shine })
    return pen
  }

  function tileAt(frame: Frame, column: number, row: number): HTMLCanvasElement {
    const key = row * 1000 + column
    if (!tiles.has(key))
      tiles.set(key, bake(frame, frame.unit, [column * TILE, row * TILE, TILE, TILE], false))
    return tiles.get(key)!.canvas
  }

  function drawTiles(frame: Frame): void {
    const { pen, left, top, width, height } = frame
    // One tile a frame is baked before it is needed, so that walking never waits. A browser puts off
    // painting a canvas until it is used, so it is drawn once where the others will cover it.
    const next = ahead.pop()
    if (next) pen.drawImage(tileAt(frame, ...next), 0, 0, 1, 1, 0, 0, 1, 1)
    for (const [column, row] of cellsIn(
      -left / TILE,
      -top / TILE,
      (width - left) / TILE,
      (height - top) / TILE,
    ))
      pen.drawImage(tileAt(frame, column, row), left + column * TILE, top + row * TILE)
  }

  function drawCoarse(frame: Frame): void {
    const { pen, left, top, unit, zoom, width, height } = frame
    const border = COARSE_BORDER * COARSE
    const whole: Box = [-border, -border, land.width * COARSE + 2 * border, land.height * COARSE + 2 * border]
    coarse ??= bake(frame, COARSE, whole, true)
    const pixel = (unit * zoom) / COARSE
    const [x, y] = [left - border * pixel, top - border * pixel]
    const [across, down] = [whole[2] * pixel, whole[3] * pixel]
    pen.imageSmoothingEnabled = false
    if (x > 0 || y > 0 || x + across < width || y + down < height)
      pen.drawImage(coarse.canvas, 0, 0, 1, 1, 0, 0, width, height)
    pen.drawImage(coarse.canvas, x, y, across, down)
    pen.imageSmoothingEnabled = true
  }

  function clear(): void {
    tiles.forEach(release)
    tiles.clear()
    release(coarse)
    coarse = bakedFor = undefined
  }

  return {
    clear,
    draw(frame, stage) {
      const { unit, light, ratio } = frame
      if (bakedFor?.unit !== unit || bakedFor.light !== light || bakedFor.stage !== stage) {
        clear()
        bakedFor = { unit, light, stage }
        const bottom = land.height * unit + BUTTONS.bottom * ratio
        ahead = cellsIn(0, (-BUTTONS.top * ratio) / TILE, (land.width * unit) / TILE, bottom / TILE)
      }
      if (frame.zoom === 1) drawTiles(frame)
      else drawCoarse(frame)
    },
  }
}
