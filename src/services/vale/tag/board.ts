import type { Round } from '@/model/vale/presence'
import { invitedTo, type Part, playedIn } from './part'
import { COUNTDOWN_MS, PLAY_MS } from './round'

export interface Standing {
  it: string
  /** Whole seconds until it begins, and 0 once it has. */
  countdown: number
  secondsLeft: number
}

/** All that the screen says of tag. It changes about once a second. */
export interface Board {
  game: Standing | null
  invitedBy: string | null
  scores: Round['scores'] | null
}

export const EMPTY_BOARD: Board = { game: null, invitedBy: null, scores: null }

const standingOf = ({ it, ms }: Round): Standing => ({
  it,
  countdown: Math.max(0, Math.ceil((COUNTDOWN_MS - ms) / 1000)),
  secondsLeft: Math.ceil(Math.min(PLAY_MS, COUNTDOWN_MS + PLAY_MS - ms) / 1000),
})

export function boardOf(part: Part): Board {
  const round = playedIn(part)
  return { game: round && standingOf(round), invitedBy: invitedTo(part)?.host ?? null, scores: part.scores }
}
