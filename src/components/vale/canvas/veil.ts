import { type Frame, xOf, yOf } from './frame'
import { noise } from './noise'
import { blank, paintGlow, type Pen, release } from './paint'

/** The dark starts at this share of the hero's sight, and is at its deepest a little beyond it. */
const CLEAR_SHARE = 0.72
const DEEPEST_SHARE = 1.1
const GLOOM = '#150a40'
const DEEPEST_GLOOM = 0.4

/** Mist has no edges, so it is painted with this few pixels to a square and then stretched. */
const MIST_GRAIN = 10
const CLEAR_STEPS = 2
const PUFFS = 5

/** What lies between the hero and the world: the edge of their sight, and the Mist. */
export interface Veil {
  draw(frame: Frame): void
  clear(): void
}

export function createVeil(): Veil {
  let ring: { pen: Pen; name: string } | undefined
  let mist: Pen | undefined

  function ringOf(radius: number, strength: number): HTMLCanvasElement {
    const name = `${radius} ${strength}`
    if (ring?.name === name) return ring.pen.canvas
    release(ring?.pen)
    const pen = blank(radius * 2, radius * 2)
    pen.globalAlpha = strength
    pen.fillStyle = GLOOM
    pen.fillRect(0, 0, radius * 2, radius * 2)
    pen.globalAlpha = 1
    pen.globalCompositeOperation = 'destination-out'
    paintGlow(pen, { x: radius, y: radius, radius, colour: GLOOM }, 1, CLEAR_SHARE / DEEPEST_SHARE)
    ring = { pen, name }
    return pen.canvas
  }

  /** Blending is the dear part, so the clear middle is left out, and beyond the ring it is plain colour. */
  function drawGloom(frame: Frame): void {
    const { pen, scene, unit, width, height, light } = frame
    const radius = Math.round((Math.round(scene.sight * 2) / 2) * DEEPEST_SHARE * unit)
    const clear = (radius * CLEAR_SHARE) / DEEPEST_SHARE
    const [x, y] = [Math.round(xOf(frame, scene.hero.x)), Math.round(yOf(frame, scene.hero.y))]
    const strength = DEEPEST_GLOOM * Math.max(0, light.darkness * 2 - 1)
    if (!strength || radius <= 0 || clear > Math.hypot(Math.max(x, width - x), Math.max(y, height - y)))
      return
    const [image, side] = [ringOf(radius, strength), radius * 2]
    const [left, top, band] = [x - radius, y - radius, Math.ceil(side / 16)]
    for (let from = 0; from < side; from += band) {
      const tall = Math.min(band, side - from)
      const furthest = Math.max(Math.abs(from - radius), Math.abs(from + tall - radius))
      const wide = radius - Math.floor(Math.sqrt(Math.max(0, clear ** 2 - furthest ** 2)))
      if (top + from > height || top + from + tall < 0) continue
      for (const start of [0, side - wide])
        pen.drawImage(image, start, from, wide, tall, left + start, top + from, wide, tall)
    }
    pen.globalAlpha = strength
    pen.fillStyle = GLOOM
    if (top > 0) pen.fillRect(0, 0, width, top)
    if (top + side < height) pen.fillRect(0, top + side, width, height)
    if (left > 0) pen.fillRect(0, top, left, side)
    if (left + side < width) pen.fillRect(left + side, top, width, side)
    pen.globalAlpha = 1
  }

  function drawMist(frame: Frame): void {
    const { pen, scene, unit, zoom, width, height, light, time } = frame
    const scale = MIST_GRAIN / unit
    const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)]
    if (mist?.canvas.width !== across || mist.canvas.height !== down) {
      release(mist)
      mist = blank(across, down)
    }
    const layer = mist
    const puff = (
      x: number,
      y: number,
      radius: number,
      colour: string,
      strength: number,
      core: number,
    ): void =>
      paintGlow(
        layer,
        { x: xOf(frame, x) * scale, y: yOf(frame, y) * scale, radius: radius * MIST_GRAIN * zoom, colour },
        strength,
        core,
      )
    const [body, crest] = light.darkness > 0.6 ? ['#8f8ad0', '#b4b0ea'] : ['#e2e4fa', '#ffffff']
    layer.globalCompositeOperation = 'source-over'
    layer.clearRect(0, 0, across, down)
    scene.mist.forEach(({ x, y, radius }, bank) => {
      puff(x, y, radius * 1.25, body, 0.92, 0.55)
      for (let which = 0; which < PUFFS; which++) {
        const angle = (which / PUFFS + noise(bank, 0)) * 2 * Math.PI + time / 14_000
        const reach = radius * (0.35 + noise(bank, which, 1) * 0.4)
        puff(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, radius * 0.45, crest, 0.6, 0.3)
      }
    })
    layer.globalCompositeOperation = 'destination-out'
    puff(scene.hero.x, scene.hero.y - 0.4, CLEAR_STEPS + 1.1, body, 0.92, 0.5)
    pen.globalAlpha = scene.seesThroughMist ? 0.28 : 1
    pen.drawImage(layer.canvas, 0, 0, across / scale, down / scale)
    pen.globalAlpha = 1
  }

  return {
    draw(frame) {
      if (frame.scene.mist.length) drawMist(frame)
      if (frame.zoom === 1 && Number.isFinite(frame.scene.sight)) drawGloom(frame)
    },
    clear() {
      release(ring?.pen)
      release(mist)
      ring = mist = undefined
    },
  }
}
