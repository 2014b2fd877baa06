import type { Size } from './camera'
import { type Copier, type Handover, listCopies, type Shipment } from './copies'
import { makeOverlay } from './pen'

/** Bitmaps that have been released are looked for once in this many frames. */
const SWEEP_EVERY = 120

/**
 * Without a GPU, copying the bitmaps takes half of a frame. So a device that can't keep up leaves that to a
 * worker, which has a canvas of its own that fills the view.
 */
export interface Relay {
  /** Null until the worker is ready, and for good if it fails. */
  begin(size: Size): Copier | null
  send(): void
  /** Takes its canvas away, until the next frame is sent. */
  hide(): void
  dispose(): void
}

export const canRelay = (): boolean => 'transferControlToOffscreen' in HTMLCanvasElement.prototype

export function createRelay(isOpaque: boolean, attach: (canvas: HTMLCanvasElement) => void): Relay {
  const canvas = document.createElement('canvas')
  const worker = new Worker(new URL('./copier.worker.ts', import.meta.url), { type: 'module' })
  const ids = new Map<HTMLCanvasElement, number>()
  let shipment: Shipment | undefined
  let [isReady, lastId, frames] = [false, 0, 0]

  makeOverlay(canvas)
  const offscreen = canvas.transferControlToOffscreen()
  worker.postMessage({ canvas: offscreen, isOpaque } satisfies Handover, [offscreen])
  worker.onmessage = () => (isReady = true)
  worker.onerror = () => (isReady = false)

  function idOf(image: HTMLCanvasElement): number {
    const known = ids.get(image)
    if (known) return known
    const copy = new OffscreenCanvas(image.width, image.height)
    copy.getContext('2d')?.drawImage(image, 0, 0)
    ids.set(image, ++lastId)
    shipment?.added.push([lastId, copy.transferToImageBitmap()])
    return lastId
  }

  function sweep(): number[] {
    const released = [...ids].filter(([image]) => image.width === 0)
    for (const [image] of released) ids.delete(image)
    return released.map(([, id]) => id)
  }

  return {
    begin({ width, height }) {
      if (!isReady) return null
      shipment = { width, height, added: [], dropped: [], copies: [] }
      return listCopies(shipment, shipment.copies, idOf)
    },
    send() {
      if (!shipment) return
      if (++frames % SWEEP_EVERY === 0) shipment.dropped = sweep()
      const bitmaps = shipment.added.map(([, bitmap]) => bitmap)
      worker.postMessage(shipment, bitmaps)
      if (!canvas.isConnected) attach(canvas)
    },
    hide: () => canvas.remove(),
    dispose() {
      worker.terminate()
      canvas.remove()
    },
  }
}
