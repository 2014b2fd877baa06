import type { Area, Round } from '@/content/vale/area'
import type { Instant } from '@/model/terms'
import { memoOn } from '../../memo'
import type { Moment } from '../clock'
import type { Point } from '../game'
import { distance } from '../map/grid'
import { along } from '../map/paths'
import type { Pose } from '../scene'
import { type Gait, legAt } from './rounds'
import { SLIME_STEPS, SLOWED_PACE, snailOnRound } from './slowing'

// How the snails on their rounds hold up whoever keeps a timetable. It is the same on every device.

interface Way {
  path: Point[]
  length: number
}

/** A walk takes `moveMs` with no snail about, and must be over after `ms`. */
interface Allowance {
  moveMs: number
  ms: number
}

/** A way is timed in pieces of about this many squares. */
const PIECE = 0.25
/** A company of travellers may be on one way at once. */
const TIMINGS_KEPT = 8

/** When each piece is finished. What snails cost comes out of the rest afterwards, and then out of hurrying. */
function timesOn(area: Area, way: Way, allowed: Allowance, seed: string, setOutAt: Instant): number[] {
  const count = Math.ceil(way.length / PIECE)
  function timed(moveMs: number): number[] {
    let ms = 0
    return Array.from({ length: count }, (_, piece) => {
      const at = along(way.path, (way.length * piece) / count)
      const isSlimed = area.snails.some(
        (snail) => distance(snailOnRound(area, snail, seed, setOutAt + ms), at) <= SLIME_STEPS,
      )
      return (ms += moveMs / count / (isSlimed ? SLOWED_PACE : 1))
    })
  }
  const share = (times: number[]): number => Math.min(1, allowed.ms / (times.at(-1) ?? 1))
  const easy = timed(allowed.moveMs)
  // Someone who hurries meets the snails sooner.
  const times = share(easy) < 0.99 ? timed(allowed.moveMs * share(easy)) : easy
  return times.map((time) => time * share(times))
}

const timingsOf = memoOn((_: Way) => new Map<string, number[]>())

/** The share of a way, from 0 to 1, that someone has gone who set out `ms` before the moment. */
export function shareGone(
  area: Area,
  way: Way,
  allowed: Allowance,
  { seed, at }: Pick<Moment, 'seed' | 'at'>,
  ms: number,
): number {
  if (ms <= 0) return 0
  // To the second, so that rounding never gives one walk two timings.
  const setOutAt = Math.round((at - ms) / 1000) * 1000
  const [known, key] = [timingsOf(way), `${seed} ${setOutAt} ${allowed.moveMs}`]
  const times = known.get(key) ?? timesOn(area, way, allowed, seed, setOutAt)
  if (known.size > TIMINGS_KEPT) known.clear()
  known.set(key, times)
  const piece = times.findIndex((time) => ms < time)
  if (piece < 0) return 1
  const from = times[piece - 1] ?? 0
  return (piece + (ms - from) / ((times[piece] ?? 0) - from)) / times.length
}

export function delayedOnRound(area: Area, round: Round, gait: Gait, seed: string, at: Instant): Pose {
  const { leg, ms } = legAt(area, round, gait, seed, at)
  const share = shareGone(area, leg, leg, { seed, at }, ms)
  return along(leg.path, share < 1 ? leg.length * share : Infinity)
}
