import { type Badge, BADGES } from '@/content/badges'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { streakOf } from '../hero/streak'
import { measuresOf } from './measures'

export interface BadgeStanding extends Badge {
  /** From 0 to its `goal`. */
  progress: number
  /** The day on which it was collected. */
  day: Day | null
}

/** Every badge, in the table's order. One that was collected stays whole, whatever is undone. */
export function badgesOf(state: FamilyState, heroId: string, today: Day): BadgeStanding[] {
  const measures = measuresOf(state, heroId, today)
  const { current } = streakOf(state, heroId, today)
  return BADGES.map((badge) => {
    const day = state.badge.get(`${heroId}/${badge.id}`)?.day ?? null
    const best = measures[badge.measure] ?? 0
    // A streak that ended short of the goal brings it no nearer.
    const soFar = badge.measure === 'streak' && best < badge.goal ? current : best
    const reached = Math.max(0, Math.min(badge.goal, soFar))
    return { ...badge, day, progress: day ? badge.goal : reached }
  })
}

/** Earned, and not yet collected. */
export const newBadges = (state: FamilyState, heroId: string, today: Day): Badge[] =>
  badgesOf(state, heroId, today).filter(({ day, progress, goal }) => !day && progress >= goal)

/** The one still to earn that is furthest along. Tools and levels don't start at 0, so they are left out. */
export const nearestBadge = (badges: BadgeStanding[]): BadgeStanding | undefined =>
  badges
    .filter(({ progress, goal, measure }) => progress < goal && measure !== 'tools' && measure !== 'level')
    .sort((one, other) => other.progress / other.goal - one.progress / one.goal)[0]
