/** Whether a device keeps up with the canvas, judged while the hero walks. */
export interface Pace {
  frames: number
  late: number
  isBehind: boolean
}

export const FRESH_PACE: Pace = { frames: 0, late: 0, isBehind: false }

const LATE_MS = 25
/** A longer wait is a pause, which says nothing of the usual frame. The slowest devices need help most. */
const PAUSE_MS = 400
const JUDGED_AFTER = 90
const MOST_LATE = 6

/** Once behind it stays so, or the help that it then gets would be taken away for working. */
export function paceAfter(pace: Pace, frameMs: number): Pace {
  if (pace.isBehind || frameMs >= PAUSE_MS) return pace
  const late = pace.late + Number(frameMs > LATE_MS)
  const frames = pace.frames + 1
  return frames < JUDGED_AFTER ? { ...pace, frames, late } : { ...FRESH_PACE, isBehind: late > MOST_LATE }
}
