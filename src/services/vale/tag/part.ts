import type { Presence, Round } from '@/model/vale/presence'
import type { Sibling } from '../company/siblings'
import type { World } from '../stroll/world'
import { calledOut, childrenTold } from './children'
import type { Child } from './minds'
import { hasBegun, isOver, newRound } from './round'

/** One hero's part in tag. The green has one game at a time, and one device, the host's, runs it. */
export interface Part {
  role: 'host' | 'guest' | 'watcher'
  /** The game on the green, as it was last run or heard of. */
  round: Round | null
  /** The children who are away from their timetable. */
  children: Child[]
  touch: Presence['touch']
  /** A round that they have left or said no to, so that they aren't asked again. */
  declined: string | null
  /** How their last game ended, until they have seen it. */
  scores: Round['scores'] | null
}

export const NO_PART: Part = {
  ...{ role: 'watcher', round: null, children: [] },
  ...{ touch: null, declined: null, scores: null },
}

/** A running game is always news, so a host who has none for this long has gone. */
export const SILENT_MS = 2500

export const gameOn = ({ round }: Part): Round | null => (round && !isOver(round) ? round : null)
export const playedIn = (part: Part): Round | null => (part.role === 'watcher' ? null : gameOn(part))

export const invitedTo = (part: Part): Round | null =>
  part.role === 'watcher' && part.round?.id !== part.declined ? gameOn(part) : null

/** Joins the game on the green, or else starts one. */
export function playTag(part: Part, world: World): Part {
  if (world.area.id !== 'village' || playedIn(part)) return part
  if (gameOn(part)) return { ...part, role: 'guest', scores: null }
  const children = calledOut(part.children, world)
  return { ...part, role: 'host', round: newRound(world, childrenTold(children)), children, scores: null }
}

export const ended = (part: Part, round: Round): Part => ({
  ...{ ...part, round, touch: null, declined: round.id },
  scores: hasBegun(round) ? round.scores : null,
})

/** Stops playing, or says no. Any others play on. */
export function leaveTag(part: Part): Part {
  const round = playedIn(part)
  if (!round) return { ...part, declined: part.round?.id ?? part.declined }
  return { ...ended(part, round), role: 'watcher', round: part.role === 'host' ? null : round }
}

/** Every device puts two games in the same order, however late it hears of them. */
const byRank = (one: Round, other: Round): number =>
  other.takeovers - one.takeovers || (one.host < other.host ? -1 : 1)

/** Settles who runs the game. Of two hosts one becomes a guest, and with none left each guest takes over. */
export function settled(part: Part, siblings: readonly Sibling[], heroId: string): Part {
  const heard = siblings.flatMap(({ told, quietMs }) =>
    told.round && quietMs < SILENT_MS ? [told.round] : [],
  )
  const mine = playedIn(part)
  const finished = heard.find((round) => round.id === mine?.id && isOver(round))
  if (finished) return { ...ended(part, finished), role: 'watcher' }

  const [first] = heard.filter((round) => !isOver(round)).sort(byRank)
  if (part.role === 'host' && (!first || (mine && byRank(mine, first) < 0))) return part
  if (first) return { ...part, role: mine ? 'guest' : 'watcher', round: first }
  if (!mine) return { ...part, role: 'watcher', round: null }
  return { ...part, role: 'host', round: { ...mine, host: heroId, takeovers: mine.takeovers + 1 } }
}
