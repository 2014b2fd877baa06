import type { Area } from '@/content/vale/area'
import { SPECIES, type Species } from '@/content/vale/species'
import type { Instant } from '@/model/terms'
import { memoOn } from '../../memo'
import { distance } from '../map/grid'
import { along } from '../map/paths'
import type { Pose } from '../scene'
import { type Gait, type Leg, legAt } from './rounds'
import { SLIME_STEPS, SLOWED_PACE, snailOnRound } from './slowing'

// Where a wild animal is when no hero has disturbed it, which is the same on every device.

export type Animal = Area['animals'][number]

const GAITS: Record<Species['temper'], Gait> = {
  calm: { speed: 0.8, restMs: 4000 },
  shy: { speed: 1.2, restMs: 4000 },
  quick: { speed: 6.5, restMs: 2500 },
}
/** A leg is timed in pieces of about this many squares. */
const PIECE = 0.25

/** When the animal finishes each piece of a leg. The time that snails cost it comes out of its rest. */
function timesOn(area: Area, leg: Leg, seed: string, setOutAt: Instant): number[] {
  const count = Math.ceil(leg.length / PIECE)
  let ms = 0
  const times = Array.from({ length: count }, (_, piece) => {
    const at = along(leg.path, (leg.length * piece) / count)
    const isSlimed = area.snails.some(
      (snail) => distance(snailOnRound(area, snail, seed, setOutAt + ms), at) <= SLIME_STEPS,
    )
    return (ms += leg.moveMs / count / (isSlimed ? SLOWED_PACE : 1))
  })
  return ms <= leg.ms ? times : times.map((time) => (time * leg.ms) / ms)
}

/** A leg belongs to one seed, and is timed once for each lap. */
const timingOf = memoOn((_: Leg): { setOutAt: Instant; times: number[] } => ({ setOutAt: NaN, times: [] }))

export function animalOnRound(area: Area, animal: Animal, seed: string, at: Instant): Pose {
  const { leg, ms } = legAt(area, animal, GAITS[SPECIES[animal.species].temper], seed, at)
  const timing = timingOf(leg)
  // Rounding may put the same start a millisecond either way.
  if (!(Math.abs(timing.setOutAt - (at - ms)) < 2)) {
    timing.setOutAt = Math.round(at - ms)
    timing.times = timesOn(area, leg, seed, timing.setOutAt)
  }
  const { times } = timing
  const piece = times.findIndex((time) => ms < time)
  if (piece < 0) return along(leg.path, Infinity)
  const from = times[piece - 1] ?? 0
  const share = (ms - from) / ((times[piece] ?? 0) - from)
  return along(leg.path, (leg.length * (piece + share)) / times.length)
}
