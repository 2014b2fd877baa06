import { type Handover, makeCopies, type Shipment } from './copies'

const images = new Map<number, ImageBitmap>()
let pen: OffscreenCanvasRenderingContext2D | null = null
let isOpaque = false
/** Only the latest is drawn, so a slow worker skips frames and never lags. */
let waiting: Shipment | undefined

function draw(): void {
  if (!pen || !waiting) return
  const { width, height, copies } = waiting
  waiting = undefined
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height })
  if (!isOpaque) pen.clearRect(0, 0, width, height)
  makeCopies(pen, copies, images)
}

self.onmessage = ({ data }: MessageEvent<Handover | Shipment>) => {
  if ('canvas' in data) {
    isOpaque = data.isOpaque
    pen = data.canvas.getContext('2d', { alpha: !isOpaque })
    if (pen) self.postMessage('ready')
    return
  }
  for (const [id, bitmap] of data.added) images.set(id, bitmap)
  for (const id of data.dropped) {
    images.get(id)?.close()
    images.delete(id)
  }
  if (!waiting) requestAnimationFrame(draw)
  waiting = data
}
