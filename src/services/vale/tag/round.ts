import { type ChildId, CHILDREN } from '@/content/vale/people'
import type { Presence, Round } from '@/model/vale/presence'
import { MOST_PLAYERS } from '@/model/vale/terms'
import { hashText } from '../../hash'
import type { Point } from '../game'
import { distance } from '../map/grid'
import type { World } from '../stroll/world'

export const COUNTDOWN_MS = 3000
export const PLAY_MS = 80_000
/** After a tag nobody can be tagged for a moment, and whoever made it for longer. */
export const BREATHER_MS = 1200
export const NO_TAG_BACK_MS = 2500
/** A hero's arm is as long as a walk to someone ends. A child has to come closer. */
const REACH = { hero: 1.15, child: 0.8 }
/** A touch on another screen counts if the two are this near on the host's, which hears of it late. */
const LATE_REACH = 4.5

/** Someone in the game, as this device knows them. */
export interface Player {
  id: string
  /** Null while they are invisible. */
  at: Point | null
  isShrunk?: boolean
  canRun?: boolean
  /** A hero's own device says whom they have touched. */
  touch?: Presence['touch']
}

export const isChild = (id: string): id is ChildId => CHILDREN.some((child) => child === id)
export const hasBegun = ({ ms }: Round): boolean => ms >= COUNTDOWN_MS
export const isOver = ({ ms }: Round): boolean => ms >= COUNTDOWN_MS + PLAY_MS
export const sincePassMs = ({ ms, passedAtMs }: Round): number => ms - passedAtMs

/** Whoever asks for the game is It. */
export const newRound = ({ heroId, moment }: World, children: Round['children']): Round => ({
  id: hashText(`${moment.seed} ${heroId} ${moment.at}`).toString(36),
  ...{ host: heroId, takeovers: 0, ms: 0, it: heroId, last: null, passes: 0 },
  passedAtMs: COUNTDOWN_MS - BREATHER_MS,
  scores: [heroId, ...CHILDREN].map((id) => ({ id, tags: 0 })),
  children,
})

export const canBeTagged = (round: Round, { id, at }: Player): boolean =>
  !!at && id !== round.it && sincePassMs(round) >= (id === round.last ? NO_TAG_BACK_MS : BREATHER_MS)

/** The nearest to `from` of those who can be tagged. */
export function nearestTo(
  round: Round,
  from: Point,
  players: readonly Player[],
  steps: number,
): Player | null {
  const away = ({ at }: Player): number => (at ? distance(at, from) : Infinity)
  const near = players.filter((player) => canBeTagged(round, player) && away(player) <= steps)
  return near.sort((one, other) => away(one) - away(other))[0] ?? null
}

/** Whom a hero who is It is touching, on their own screen. The one that they are after comes first. */
export function touchedBy(
  round: Round,
  at: Point,
  players: readonly Player[],
  after?: string,
): Player | null {
  const quarry = players.filter(({ id }) => id === after)
  return nearestTo(round, at, quarry, REACH.hero) ?? nearestTo(round, at, players, REACH.hero)
}

function caughtBy(round: Round, { id, at, touch }: Player, players: readonly Player[]): Player | null {
  if (isChild(id)) return at && nearestTo(round, at, players, REACH.child)
  const touched =
    touch?.passes === round.passes ? players.find((player) => player.id === touch.id) : undefined
  if (!touched?.at || !canBeTagged(round, touched)) return null
  return !at || distance(at, touched.at) <= LATE_REACH ? touched : null
}

const passedTo = (round: Round, it: string): Round => ({
  ...round,
  ...{ it, last: round.it, passes: round.passes + 1, passedAtMs: Math.max(round.ms, round.passedAtMs) },
})

/** One frame, on the device that runs the game. If It has left, a child takes their place. */
export function stepRound(before: Round, players: readonly Player[], ms: number): Round {
  const newcomers = players.filter(({ id }) => !before.scores.some((score) => score.id === id))
  const scores = [...before.scores, ...newcomers.map(({ id }) => ({ id, tags: 0 }))].slice(0, MOST_PLAYERS)
  const round = { ...before, scores, ms: before.ms + Math.round(ms) }
  if (isOver(round)) return round
  const it = players.find(({ id }) => id === round.it)
  if (!it) return { ...passedTo(round, CHILDREN[round.passes % CHILDREN.length] ?? 'pip'), last: null }
  const caught = caughtBy(round, it, players)
  if (!caught) return round
  const counted = scores.map(({ id, tags }) => ({ id, tags: id === it.id ? tags + 1 : tags }))
  return { ...passedTo(round, caught.id), scores: counted }
}
