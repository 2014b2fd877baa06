import { SQUARE } from '../art/areaArt'
import { SHRUNK_ZOOM } from './camera'
import type { Copier } from './copies'
import { type Light, shade, type Shine } from './light'
import { apart, type Art } from './paint'
import { blank, type Pen, release } from './pen'
import type { Pictures } from './pictures'

/** Room for the ink, which lies half outside a shape. */
const MARGIN = 3
/** The shrunk see sprites baked larger, but with no side longer than this. */
const LONGEST_SIDE = 900
/** When there are more pixels than this, all are thrown away, and those still needed are baked again. */
const MOST_PIXELS = 14_000_000

const FORMS = { plain: 0, huge: 1, solid: 2 }
type Form = keyof typeof FORMS

interface Sprite {
  pen: Pen
  image: HTMLCanvasElement
  width: number
  height: number
  left: number
  top: number
  sharpness: number
  /** If a picture was missing, how many had arrived by then. */
  lackedAt?: number
}

/** Left, top, right and bottom, in pixels. */
export type Bounds = [number, number, number, number]

export interface Stamp {
  /** Unset for what the night never darkens. */
  shine?: Shine
  alpha?: number
  zoom?: number
}

export interface Sprites {
  /** Makes the art of that name once, and keeps it. */
  art(name: string, make: () => Art): Art
  /** Copies it to the pen with its foot at a pixel, unless it is out of view. */
  stamp(pen: Copier, art: Art, x: number, y: number, how?: Stamp): void
  /** Bakes it now, so that its first stamp won't have to. */
  ready(pen: Copier, art: Art, shine?: Shine, form?: Form): void
  /** The bounds of all that `draw` stamps. They are inside out if it stamps nothing. */
  boundsOf(draw: () => void): Bounds
  /** Stamps the solid part of something again, within some bounds. Its halo is left out, or it would double. */
  restamp(pen: Copier, art: Art, x: number, y: number, how: Stamp, within: Bounds): void
  /** `unit` is the pixels to a square. */
  fit(unit: number, light: Light): void
  clear(): void
}

export function createSprites(pictures: Pictures, firstLight: Light): Sprites {
  const arts = new Map<string, Art>()
  const baked = new Map<Art, Sprite[]>()
  let [scale, light, pixels] = [1, firstLight, 0]
  let stamped: Bounds | undefined

  function bake(art: Art, shine: Shine | undefined, form: Form): Sprite {
    const [x, y, width, height] = art.box
    const room = LONGEST_SIDE / (Math.max(width, height) * scale)
    const sharpness = form === 'huge' ? Math.max(1, Math.min(SHRUNK_ZOOM, room)) : 1
    const size = scale * sharpness
    const [left, top] = [Math.floor((x - MARGIN) * size), Math.floor((y - MARGIN) * size)]
    const pen = blank((x + width + MARGIN) * size - left, (y + height + MARGIN) * size - top)
    const { misses } = pictures
    pen.setTransform(size, 0, 0, size, -left, -top)
    apart(pen, () => art.paint(pen, pictures))
    if (shine !== undefined) shade(pen, light, { lamps: art.lights ?? [], glowing: art.glowing, shine })
    if (form === 'solid') keepSolid(pen)
    const image = pen.canvas
    pixels += image.width * image.height
    const lackedAt = pictures.misses > misses ? pictures.arrivals : undefined
    return { pen, image, width: image.width, height: image.height, left, top, sharpness, lackedAt }
  }

  function spriteOf(art: Art, shine: Shine | undefined, form: Form): Sprite {
    const slot = (light.alpha ? (shine ?? 3) : 3) + FORMS[form] * 4
    const kept = baked.get(art) ?? []
    const old = kept[slot]
    if (old && (old.lackedAt ?? pictures.arrivals) === pictures.arrivals) return old
    release(old?.pen)
    baked.set(art, kept)
    return (kept[slot] = bake(art, shine, form))
  }

  function clear(): void {
    for (const kept of baked.values()) kept.forEach(({ pen }) => release(pen))
    baked.clear()
    pixels = 0
  }

  return {
    clear,
    art(name, make) {
      let art = arts.get(name)
      if (!art) arts.set(name, (art = make()))
      return art
    },
    ready(pen, art, shine, form = 'plain') {
      // A browser puts off painting a canvas until it is used.
      if (pixels < MOST_PIXELS / 2) pen.drawImage(spriteOf(art, shine, form).image, 0, 0, 1, 1, 0, 0, 1, 1)
    },
    fit(unit, next) {
      if (unit / SQUARE !== scale || next !== light || pixels > MOST_PIXELS) clear()
      scale = unit / SQUARE
      light = next
    },
    stamp(pen, art, x, y, { shine, alpha = 1, zoom = 1 } = {}) {
      if (alpha <= 0 || !isInView(pen, art, x, y, scale * zoom)) return
      const sprite = spriteOf(art, shine, zoom === SHRUNK_ZOOM ? 'huge' : 'plain')
      const stretch = zoom / sprite.sharpness
      const left = Math.round(x + sprite.left * stretch)
      const top = Math.round(y + sprite.top * stretch)
      if (alpha < 1) pen.globalAlpha = alpha
      if (stretch === 1) pen.drawImage(sprite.image, left, top)
      else pen.drawImage(sprite.image, left, top, sprite.width * stretch, sprite.height * stretch)
      if (alpha < 1) pen.globalAlpha = 1
      if (stamped) widen(stamped, left, top, left + sprite.width * stretch, top + sprite.height * stretch)
    },
    boundsOf(draw) {
      const bounds: Bounds = (stamped = [Infinity, Infinity, -Infinity, -Infinity])
      draw()
      stamped = undefined
      return bounds
    },
    restamp(pen, art, x, y, { shine, alpha = 1 }, within) {
      const sprite = spriteOf(art, shine, 'solid')
      const [left, top] = [Math.round(x + sprite.left), Math.round(y + sprite.top)]
      const [fromX, fromY] = [Math.max(left, within[0]), Math.max(top, within[1])]
      const width = Math.min(left + sprite.width, within[2]) - fromX
      const height = Math.min(top + sprite.height, within[3]) - fromY
      if (width <= 0 || height <= 0) return
      if (alpha < 1) pen.globalAlpha = alpha
      pen.drawImage(sprite.image, fromX - left, fromY - top, width, height, fromX, fromY, width, height)
      if (alpha < 1) pen.globalAlpha = 1
    },
  }
}

function widen(bounds: Bounds, left: number, top: number, right: number, bottom: number): void {
  bounds[0] = Math.min(bounds[0], left)
  bounds[1] = Math.min(bounds[1], top)
  bounds[2] = Math.max(bounds[2], right)
  bounds[3] = Math.max(bounds[3], bottom)
}

/** Masking a picture with itself squares its alpha, and twice leaves little that was not opaque. */
function keepSolid(pen: Pen): void {
  pen.resetTransform()
  pen.globalCompositeOperation = 'destination-in'
  for (let pass = 0; pass < 2; pass++) pen.drawImage(pen.canvas, 0, 0)
}

function isInView({ canvas }: Copier, { box }: Art, x: number, y: number, size: number): boolean {
  const left = x + (box[0] - MARGIN) * size
  const top = y + (box[1] - MARGIN) * size
  if (left + (box[2] + 2 * MARGIN) * size < 0 || top + (box[3] + 2 * MARGIN) * size < 0) return false
  return left < canvas.width && top < canvas.height
}
