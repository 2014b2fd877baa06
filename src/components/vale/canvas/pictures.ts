import { pictureUrl } from '@/components/art/pictureUrl'
import type { Pen } from './paint'

/** Pictures by their ids, and heads by their `data:` addresses. */
export interface Pictures {
  /** It never fails: a picture that can't be had is left out until the next area. */
  load(id: string): Promise<void>
  /** By its middle. One that has not come yet is sent for. */
  paint(pen: Pen, id: string, x: number, y: number, size: number): void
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
  }
  return pictures
}
