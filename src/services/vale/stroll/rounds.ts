import type { Area, Cell, Round } from '@/content/vale/area'
import type { Instant } from '@/model/terms'
import { chanceOf } from '../../hash'
import { memoOn } from '../../memo'
import type { Point } from '../game'
import { gridOf, middleOf } from '../map/grid'
import { along, lengthOf, pathBetween } from '../map/paths'
import type { Pose } from '../scene'

export interface Gait {
  /** Squares a second. */
  speed: number
  /** The shortest rest at a stop. The longest is twice this. */
  restMs: number
}

/** From one stop to the next, and the rest there. */
export interface Leg {
  path: Point[]
  length: number
  moveMs: number
  ms: number
}

interface Circuit {
  legs: Leg[]
  ms: number
  headStartMs: number
}

function circuitOf(area: Area, { id, stops }: Round, gait: Gait, seed: string): Circuit {
  const legs: Leg[] = []
  let from = middleOf(stops[0] ?? [0, 0])
  for (const stop of [...stops.slice(1), stops[0] ?? ([0, 0] satisfies Cell)]) {
    // A stop that can't be walked to is left out, so that nobody jumps to it.
    const path = pathBetween(gridOf(area), from, middleOf(stop), 'direct') ?? [from]
    const length = lengthOf(path)
    const moveMs = (length / gait.speed) * 1000
    legs.push({ path, length, moveMs, ms: moveMs + gait.restMs * (1 + chanceOf(seed, id, legs.length)) })
    from = path.at(-1) ?? from
  }
  const ms = legs.reduce((sum, leg) => sum + leg.ms, 0)
  return { legs, ms, headStartMs: ms * chanceOf(seed, id) }
}

const circuitsOf = memoOn((_: Round) => new Map<string, Circuit>())

/** The leg of its round that someone is on, and how long ago they set out on it. */
export function legAt(
  area: Area,
  round: Round,
  gait: Gait,
  seed: string,
  at: Instant,
): { leg: Leg; ms: number } {
  const known = circuitsOf(round)
  const circuit = known.get(seed) ?? circuitOf(area, round, gait, seed)
  known.set(seed, circuit)
  let ms = (((at + circuit.headStartMs) % circuit.ms) + circuit.ms) % circuit.ms
  for (const leg of circuit.legs) {
    if (ms < leg.ms) return { leg, ms }
    ms -= leg.ms
  }
  // Rounding can leave a sliver at the very end, which is the start.
  return { leg: circuit.legs[0] as Leg, ms: 0 }
}

export function poseOnRound(area: Area, round: Round, gait: Gait, seed: string, at: Instant): Pose {
  const { leg, ms } = legAt(area, round, gait, seed, at)
  return along(leg.path, (ms / 1000) * gait.speed)
}
