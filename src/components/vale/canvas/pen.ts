export type Pen = CanvasRenderingContext2D

export function penOf(canvas: HTMLCanvasElement, isOpaque = false): Pen {
  const pen = canvas.getContext('2d', { alpha: !isOpaque })
  if (!pen) throw new Error('The browser has no canvas to give')
  return pen
}

export function blank(width: number, height: number, isOpaque = false): Pen {
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.ceil(width))
  canvas.height = Math.max(1, Math.ceil(height))
  const pen = penOf(canvas, isOpaque)
  pen.lineJoin = pen.lineCap = 'round'
  return pen
}

/** Safari counts a canvas against its limit until it is collected, unless it is made empty. */
export function release(pen: Pen | undefined): void {
  if (pen) pen.canvas.width = pen.canvas.height = 0
}

/** Stretches a canvas over the world's, where neither a finger nor a screen reader meets it. */
export function makeOverlay(canvas: HTMLCanvasElement): void {
  canvas.setAttribute('aria-hidden', 'true')
  canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;pointer-events:none'
}
