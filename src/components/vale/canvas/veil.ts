import type { Point } from '@/services/vale/game'
import type { Copier } from './copies'
import { type Frame, xOf, yOf } from './frame'
import { noise } from './noise'
import { paintGlow } from './paint'
import { blank, makeOverlay, type Pen, release } from './pen'
import { createRelay, type Relay } from './relay'

/** Neither the dark nor the Mist has edges, so this few pixels to a square are enough. */
const GRAIN = 8
/** The radius of each of the discs from which the veil is made. */
const DISC = 40

const GLOOM = '#150a40'
const DEEPEST_GLOOM = 0.36
/** The dark is at its deepest a little beyond the hero's sight. */
const GLOOM_REACH = 1.15

const MISTS = { day: ['#dcdff8', '#ffffff'], night: ['#7f7ac6', '#aaa6e6'] } as const
const BANK_SHAPES = 3
const PUFFS = 6
/** A bank fades out beyond the radius in which it hides things. */
const BANK_REACH = 1.3
const CLEAR_REACH = 3.1
const THIN_MIST = 0.3

/**
 * The edge of the hero's sight, and the Mist. Blending them over the whole view costs as much as all
 * the rest of a frame, so they have a tiny canvas of their own, which the browser stretches over the world.
 */
export interface Veil {
  draw(frame: Frame, isRelayed: boolean): void
  dispose(): void
}

function bankDisc(shape: number, [body, crest]: readonly [string, string]): Pen {
  const pen = blank(DISC * 2, DISC * 2)
  paintGlow(pen, { x: DISC, y: DISC, radius: DISC, colour: body }, 0.9, 0.55)
  for (let puff = 0; puff < PUFFS; puff++) {
    const angle = (puff / PUFFS + noise(shape, 0)) * 2 * Math.PI
    const reach = DISC * (0.25 + noise(shape, puff, 1) * 0.35)
    const [x, y] = [DISC + Math.cos(angle) * reach, DISC + Math.sin(angle) * reach]
    paintGlow(pen, { x, y, radius: DISC * 0.32, colour: crest }, 0.7, 0.35)
  }
  return pen
}

function holeDisc(): Pen {
  const pen = blank(DISC * 2, DISC * 2)
  paintGlow(pen, { x: DISC, y: DISC, radius: DISC, colour: GLOOM }, 1, 0.55)
  return pen
}

function gloomDot(): Pen {
  const pen = blank(1, 1)
  pen.fillStyle = GLOOM
  pen.fillRect(0, 0, 1, 1)
  return pen
}

function gloomOf({ scene, light, zoom }: Frame): number {
  return zoom === 1 && Number.isFinite(scene.sight) ? DEEPEST_GLOOM * Math.max(0, light.darkness * 2 - 1) : 0
}

function paintVeil(
  pen: Copier,
  frame: Frame,
  imageOf: (name: string, make: () => Pen) => HTMLCanvasElement,
): void {
  const { scene, light, width, height } = frame
  const [across, down] = [pen.canvas.width / width, pen.canvas.height / height]
  const hero = { x: scene.hero.x, y: scene.hero.y - 0.4 }
  const hour = light.darkness > 0.6 ? 'night' : 'day'
  const gloom = gloomOf(frame)

  function blend(how: GlobalCompositeOperation, alpha: number): void {
    pen.globalCompositeOperation = how
    pen.globalAlpha = alpha
  }

  /** `reach` is in squares. */
  function lay(name: string, make: () => Pen, at: Point, reach: number): void {
    const radius = reach * frame.unit * frame.zoom
    const [left, top] = [xOf(frame, at.x) - radius, yOf(frame, at.y) - radius]
    if (left > width || top > height || Math.min(left, top) < -2 * radius) return
    pen.drawImage(imageOf(name, make), left * across, top * down, radius * 2 * across, radius * 2 * down)
  }

  function cut(at: Point, reach: number, alpha = 1): void {
    blend('destination-out', alpha)
    lay('hole', holeDisc, at, reach)
  }

  if (gloom) {
    blend('source-over', gloom)
    pen.drawImage(imageOf('gloom', gloomDot), 0, 0, pen.canvas.width, pen.canvas.height)
    cut(hero, scene.sight * GLOOM_REACH)
  }
  blend('destination-over', scene.seesThroughMist ? THIN_MIST : 1)
  scene.mist.forEach((bank, index) => {
    const shape = index % BANK_SHAPES
    lay(`${hour} ${shape}`, () => bankDisc(shape, MISTS[hour]), bank, bank.radius * BANK_REACH)
  })
  if (scene.mist.length) cut(hero, CLEAR_REACH, 0.92)
  // A portal shines through, so that the way out can always be found.
  for (const { kind, x, y } of scene.things) if (kind === 'portal') cut({ x, y: y - 1.2 }, 2, 0.75)
}

export function createVeil(world: HTMLCanvasElement): Veil {
  const pen = blank(1, 1)
  const { canvas } = pen
  const images = new Map<string, Pen>()
  const attach = (over: HTMLCanvasElement): void => world.parentElement?.append(over)
  let relay: Relay | undefined
  let isDue = false
  makeOverlay(canvas)

  function imageOf(name: string, make: () => Pen): HTMLCanvasElement {
    if (!images.has(name)) images.set(name, make())
    return images.get(name)!.canvas
  }

  return {
    draw(frame, isRelayed) {
      const { width, height, unit, scene } = frame
      if (!gloomOf(frame) && !scene.mist.length) {
        isDue = false
        relay?.hide()
        return canvas.remove()
      }
      // Nothing in it is sharp enough to show that it is painted in every other frame.
      isDue = !isDue
      if (!isDue) return
      const size = { width: Math.ceil((width / unit) * GRAIN), height: Math.ceil((height / unit) * GRAIN) }
      if (isRelayed) relay ??= createRelay(false, attach)
      const copier = relay?.begin(size)
      if (copier) {
        paintVeil(copier, frame, imageOf)
        relay?.send()
        return canvas.remove()
      }
      relay?.hide()
      if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size)
      if (!canvas.isConnected) attach(canvas)
      pen.clearRect(0, 0, size.width, size.height)
      paintVeil(pen, frame, imageOf)
    },
    dispose() {
      canvas.remove()
      relay?.dispose()
      images.forEach(release)
      release(pen)
    },
  }
}
