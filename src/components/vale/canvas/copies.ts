/** The worker's first message. */
export interface Handover {
  canvas: OffscreenCanvas
  isOpaque: boolean
}

/** One frame for the worker: the bitmaps that it lacks, those that it can drop, and what to copy where. */
export interface Shipment {
  width: number
  height: number
  added: [id: number, bitmap: ImageBitmap][]
  dropped: number[]
  /** For each copy: the bitmap's id, its alpha, its blend, 1 if it is smoothed, how many numbers `drawImage` gets, and those. */
  copies: number[]
}

/** The part of a pen that copies bitmaps, which is all that most frames need. */
export interface Copier<Image = HTMLCanvasElement> {
  readonly canvas: { readonly width: number; readonly height: number }
  globalAlpha: number
  globalCompositeOperation: GlobalCompositeOperation
  imageSmoothingEnabled: boolean
  drawImage(image: Image, ...where: number[]): void
}

const BLENDS: GlobalCompositeOperation[] = ['source-over', 'destination-over', 'destination-out']

/** A copier that only lists what it is told. */
export function listCopies(
  size: Copier['canvas'],
  copies: number[],
  idOf: (image: HTMLCanvasElement) => number,
): Copier {
  return {
    canvas: size,
    globalAlpha: 1,
    globalCompositeOperation: 'source-over',
    imageSmoothingEnabled: true,
    drawImage(image, ...where) {
      const blend = BLENDS.indexOf(this.globalCompositeOperation)
      copies.push(
        idOf(image),
        this.globalAlpha,
        blend,
        Number(this.imageSmoothingEnabled),
        where.length,
        ...where,
      )
    },
  }
}

export function makeCopies<Image>(
  pen: Copier<Image>,
  copies: number[],
  images: ReadonlyMap<number, Image>,
): void {
  for (let at = 0; at < copies.length;) {
    const [id = 0, alpha = 1, blend = 0, isSmooth, count = 0] = copies.slice(at, (at += 5))
    const [image, where] = [images.get(id), copies.slice(at, (at += count))]
    pen.globalAlpha = alpha
    pen.globalCompositeOperation = BLENDS[blend] ?? 'source-over'
    pen.imageSmoothingEnabled = isSmooth === 1
    if (image) pen.drawImage(image, ...where)
  }
}
