import { pictureUrl } from '@/components/art/pictureUrl'
import { INK } from '@/components/art/shapes'
import { blank, type Pen, release } from './pen'

/** An outline is this many copies of a picture's shadow, set round it. */
const INK_COPIES = 8

/** Pictures by their ids, and heads by their `data:` addresses. */
export interface Pictures {
  /** It never fails: a picture that can't be had is left out until the next area. */
  load(id: string): Promise<void>
  /** By its middle. One that has not come yet is sent for. */
  paint(pen: Pen, id: string, x: number, y: number, size: number): void
  /** The same with an outline `width` wide, so that it stands out as the drawings do. */
  paintInked(pen: Pen, id: string, x: number, y: number, size: number, width: number): void
  /** How often one has been painted before it came. */
  misses: number
  arrivals: number
}

export function createPictures(): Pictures {
  const asked = new Map<string, Promise<void>>()
  const images = new Map<string, HTMLImageElement>()

  function fetchImage(id: string): Promise<void> {
    return new Promise((resolve) => {
      const image = new Image()
      image.onerror = () => resolve()
      image.onload = () => {
        images.set(id, image)
        pictures.arrivals++
        resolve()
      }
      image.src = id.startsWith('data:') ? id : pictureUrl(id)
    })
  }

  const pictures: Pictures = {
    misses: 0,
    arrivals: 0,
    load(id) {
      const loading = asked.get(id) ?? fetchImage(id)
      asked.set(id, loading)
      return loading
    },
    paint(pen, id, x, y, size) {
      const image = images.get(id)
      pen.imageSmoothingQuality = 'high'
      if (image) return pen.drawImage(image, x - size / 2, y - size / 2, size, size)
      pictures.misses++
      void pictures.load(id)
    },
    paintInked(pen, id, x, y, size, width) {
      const { a, b } = pen.getTransform()
      const scale = Math.hypot(a, b)
      const side = Math.ceil(size * scale)
      const stencil = blank(side, side)
      pictures.paint(stencil, id, side / 2, side / 2, side)
      stencil.globalCompositeOperation = 'source-in'
      stencil.fillStyle = INK
      stencil.fillRect(0, 0, side, side)
      pen.imageSmoothingQuality = 'low'
      for (let copy = 0; copy < INK_COPIES; copy++) {
        const angle = (copy / INK_COPIES) * 2 * Math.PI
        const [left, top] = [x - size / 2 + Math.cos(angle) * width, y - size / 2 + Math.sin(angle) * width]
        pen.drawImage(stencil.canvas, left, top, size, size)
      }
      release(stencil)
      pictures.paint(pen, id, x, y, size)
    },
  }
  return pictures
}
