import { box } from '@/components/art/town/parts'
import type { Thing } from '@/services/vale/scene'
import { show, stand } from './actor'
import { type Frame, xOf, yOf } from './frame'
import { artOf, fill, stroke } from './paint'
import type { Pen } from './pen'
import { CLASHES, FITS } from './signs'
import { thingArt, thingFoot } from './things'

export interface Ghost {
  thing: Thing
  fits: boolean
}

/** The squares where furniture may stand. */
export function drawPlot(pen: Pen, frame: Frame): void {
  const { scene, ratio } = frame
  if (!scene.area.plot) return
  const [[firstX, firstY], [lastX, lastY]] = scene.area.plot
  const [left, top] = [Math.round(xOf(frame, firstX)), Math.round(yOf(frame, firstY))]
  const [width, height] = [xOf(frame, lastX + 1) - left, yOf(frame, lastY + 1) - top]
  const thickness = Math.round(ratio * 1.5)
  pen.fillStyle = '#ffffff70'
  for (let x = firstX; x <= lastX + 1; x++) pen.fillRect(Math.round(xOf(frame, x)), top, thickness, height)
  for (let y = firstY; y <= lastY + 1; y++) pen.fillRect(left, Math.round(yOf(frame, y)), width, thickness)
}

export function drawGhost(pen: Pen, frame: Frame, { thing, fits }: Ghost): void {
  const { sprites, unit, zoom, ratio } = frame
  const [across, down] = thing.kind === 'piece' ? thing.size : [1, 1]
  const [left, top] = [xOf(frame, thing.x - across / 2), yOf(frame, thing.y - down / 2)]
  const footprint = new Path2D(box(left, top, across * unit * zoom, down * unit * zoom, unit / 6))
  const art = thingArt(frame, thing)
  fill(pen, footprint, fits ? '#5fdc6b99' : '#ff5f8599')
  stroke(pen, footprint, fits ? '#14733a' : '#b81e4e', 3 * ratio)
  if (art) stand(frame, art, thingFoot(thing), 0.8)
  const verdict = sprites.art(`fits ${fits}`, () => artOf(fits ? FITS : CLASHES))
  show(frame, verdict, thing.x + across / 2, thing.y + down / 2)
}
