/** Whether a device keeps up with the canvas, judged while the hero walks. */
export interface Pace {
  frames: number
  late: number
  isBehind: boolean
}

export const FRESH_PACE: Pace = { frames: 0, late: 0, isBehind: false }

/** A device that is behind gets this share of the pixels along each side, and no petals or fireflies. */
export const LIGHTER = 0.75

const LATE_MS = 25
/** A longer wait is a pause or a bake, which fewer pixels would not shorten. */
const PAUSE_MS = 100
const JUDGED_AFTER = 90
const MOST_LATE = 6

/** Once behind it stays so, since every change of size bakes the area again. */
export function paceAfter(pace: Pace, frameMs: number): Pace {
  if (pace.isBehind || frameMs >= PAUSE_MS) return pace
  const late = pace.late + Number(frameMs > LATE_MS)
  const frames = pace.frames + 1
  return frames < JUDGED_AFTER ? { ...pace, frames, late } : { ...FRESH_PACE, isBehind: late > MOST_LATE }
}
