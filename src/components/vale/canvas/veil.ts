import type { Point } from '@/services/vale/game'
import type { Size } from './camera'
import { type Frame, xOf, yOf } from './frame'
import { noise } from './noise'
import { paintGlow } from './paint'
import { blank, type Pen, release } from './pen'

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
  draw(frame: Frame, shown: Size): void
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

function gloomOf({ scene, light, zoom }: Frame): number {
  return zoom === 1 && Number.isFinite(scene.sight) ? DEEPEST_GLOOM * Math.max(0, light.darkness * 2 - 1) : 0
}

export function createVeil(world: HTMLCanvasElement): Veil {
  const pen = blank(1, 1)
  const { canvas } = pen
  const discs = new Map<string, Pen>()
  let fitted = ''
  let isDue = false
  canvas.setAttribute('aria-hidden', 'true')

  function fit(across: number, down: number, { width, height }: Size): void {
    const size = `${across} ${down} ${width} ${height}`
    if (size === fitted) return
    fitted = size
    Object.assign(canvas, { width: across, height: down })
    const place = `left:${world.offsetLeft}px;top:${world.offsetTop}px;width:${width}px;height:${height}px`
    canvas.style.cssText = `position:absolute;pointer-events:none;${place}`
    world.parentElement?.append(canvas)
  }

  /** `reach` is in squares. */
  function lay(frame: Frame, name: string, make: () => Pen, at: Point, reach: number): void {
    const radius = reach * frame.unit * frame.zoom
    const [left, top] = [xOf(frame, at.x) - radius, yOf(frame, at.y) - radius]
    if (left > frame.width || top > frame.height || Math.min(left, top) < -2 * radius) return
    if (!discs.has(name)) discs.set(name, make())
    pen.drawImage(discs.get(name)!.canvas, left, top, radius * 2, radius * 2)
  }

  function cut(frame: Frame, at: Point, reach: number, alpha = 1): void {
    Object.assign(pen, { globalCompositeOperation: 'destination-out', globalAlpha: alpha })
    lay(frame, 'hole', holeDisc, at, reach)
  }

  function paint(frame: Frame, gloom: number): void {
    const { scene, light, width, height } = frame
    const hero = { x: scene.hero.x, y: scene.hero.y - 0.4 }
    const hour = light.darkness > 0.6 ? 'night' : 'day'
    pen.clearRect(0, 0, width, height)
    if (gloom) {
      Object.assign(pen, { globalCompositeOperation: 'source-over', globalAlpha: gloom, fillStyle: GLOOM })
      pen.fillRect(0, 0, width, height)
      cut(frame, hero, scene.sight * GLOOM_REACH)
    }
    Object.assign(pen, {
      globalCompositeOperation: 'destination-over',
      globalAlpha: scene.seesThroughMist ? THIN_MIST : 1,
    })
    scene.mist.forEach((bank, index) => {
      const shape = index % BANK_SHAPES
      lay(frame, `${hour} ${shape}`, () => bankDisc(shape, MISTS[hour]), bank, bank.radius * BANK_REACH)
    })
    if (scene.mist.length) cut(frame, hero, CLEAR_REACH, 0.92)
    // A portal shines through, so that the way out can always be found.
    for (const { kind, x, y } of scene.things) if (kind === 'portal') cut(frame, { x, y: y - 1.2 }, 2, 0.75)
  }

  function takeOff(): void {
    canvas.remove()
    fitted = ''
  }

  return {
    draw(frame, shown) {
      const { width, height, unit, scene } = frame
      const gloom = gloomOf(frame)
      if (!gloom && !scene.mist.length) return takeOff()
      // Nothing in it is sharp enough to show that it is painted in every other frame.
      isDue = !isDue || !fitted
      if (!isDue) return
      fit(Math.ceil((width / unit) * GRAIN), Math.ceil((height / unit) * GRAIN), shown)
      pen.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0)
      paint(frame, gloom)
    },
    dispose() {
      takeOff()
      discs.forEach(release)
      release(pen)
    },
  }
}
