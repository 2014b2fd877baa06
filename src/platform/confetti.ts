import type { CreateTypes } from 'canvas-confetti'

const COLOURS = ['#ffcb2e', '#5fdc6b', '#4cc7ff', '#ff5f85', '#a67bff', '#ff9f45']
const ABOVE_DIALOGS = 100_000

let cannon: CreateTypes | undefined

async function fire(): Promise<void> {
  const { default: confetti } = await import('canvas-confetti')
  // The library's ready-made cannon starts a worker from a blob, which a strict content policy forbids.
  cannon ??= confetti.create(undefined, { resize: true, useWorker: false })
  const burst = {
    particleCount: 55,
    spread: 65,
    startVelocity: 55,
    ticks: 160,
    scalar: 1.2,
    colors: COLOURS,
    zIndex: ABOVE_DIALOGS,
  }
  await Promise.all([
    cannon({ ...burst, angle: 62, origin: { x: 0, y: 0.85 } }),
    cannon({ ...burst, angle: 118, origin: { x: 1, y: 0.85 } }),
  ])
}

/** Never throws, and does nothing for someone who has asked for less motion. */
export function throwConfetti(): void {
  if (typeof matchMedia === 'undefined' || matchMedia('(prefers-reduced-motion: reduce)').matches) return
  fire().catch(() => undefined)
}
