import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { refusal } from '../delver/words'
import { deedCount } from '../turn'

/** One Torch's worth. */
const ROOMS_TO_BE_KNOWN = 5

/**
 * A new run is free, and storage and the contest's prize outlast it. So both wait until it has cost
 * some light, or starting again and again would pay.
 */
export function whyTooNew(run: Run, what: 'storage' | 'contest'): Line | null {
  const n = ROOMS_TO_BE_KNOWN - deedCount(run, 'rooms')
  return n > 0 ? refusal(`tooNew.${what}`, { n }) : null
}
