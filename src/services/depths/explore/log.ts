import type { Line } from '@/model/line'
import type { Exit } from '@/model/depths/floor'
import { say, type Turn } from '../turn'
import { line } from '../../lines'

const WORDS = 'depthsExploreLog'

export const exploreKey = (key: string): string => `${WORDS}.${key}`

export const tell = (turn: Turn, key: string, args?: Line['args']): void => say(turn, exploreKey(key), args)

export const refusal = (key: string, args?: Line['args']): Line => line(exploreKey(`refusals.${key}`), args)

/** One of this part's own words, as an argument of a line. */
export const word = (key: string): string => `@${exploreKey(key)}`

/** `exit` is its name, and `anExit` has "a" or "an" before it. */
export const exitWords = ({ kind, wall }: Exit): Record<'exit' | 'anExit' | 'wall', string> => ({
  exit: word(`exitsInLine.${kind}`),
  anExit: word(`anExit.${kind}`),
  wall: word(`walls.${wall}`),
})
