import { type Badge, BADGES } from '@/content/badges'
import type { FriendId } from '@/content/friends'
import { applyChanges, type Change, type FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { daysFrom } from '../calendar/days'
import { type ByHero, heroAction } from '../hero/heroAction'
import { done, put } from '../outcome'
import { questsOfHeroOn } from '../quests/catalog'
import { newBadges } from './badges'
import { beatenBosses, type Boss, hasCelebrated } from './boss'
import { friendsOf, meetingOf } from './friends'

/** What a hero has to celebrate. */
export interface Fame {
  bosses: Boss[]
  friends: FriendId[]
  badges: Badge[]
}

/** Every hero shares a win, whatever their part in it, except one who only joined after its week. */
export function newTriumphs(state: FamilyState, heroId: string, today: Day): Boss[] {
  const wasThere = ({ week: { first, last } }: Boss): boolean =>
    last >= today || daysFrom(first, last).some((day) => questsOfHeroOn(state, heroId, day).length > 0)
  return beatenBosses(state, today).filter(
    (boss) => !hasCelebrated(state, heroId, boss.week, today) && wasThere(boss),
  )
}

/** Records every badge and friend that a hero has earned, and every boss that they have to celebrate. It pays nothing. */
export const collectFame = heroAction<ByHero>((state, { heroId }, _, { now: { day, at }, device }) => {
  const triumphs = newTriumphs(state, heroId, day).map(({ week: { first: week } }) =>
    put({ kind: 'triumph', id: `${heroId}/${week}`, heroId, week, at }),
  )
  const badges = newBadges(applyChanges(state, triumphs, device), heroId, day).map(({ id }) =>
    put({ kind: 'badge', id: `${heroId}/${id}`, heroId, badge: id, day }),
  )
  return done([...triumphs, ...meetingOf(state, heroId, day), ...badges])
})

/**
 * What `collectFame` recorded in `changes`. `state` is the one that they were saved to, and
 * `metBefore` the number of friends that the hero had.
 */
export function fameIn(state: FamilyState, changes: readonly Change[], today: Day, metBefore: number): Fame {
  const rows = changes.map(({ row }) => row)
  return {
    bosses: beatenBosses(state, today).filter(({ week }) =>
      rows.some((row) => row.kind === 'triumph' && row.week === week.first),
    ),
    friends: rows.flatMap((row) =>
      row.kind === 'friends' ? friendsOf(state, row.heroId, today).met.slice(metBefore) : [],
    ),
    badges: BADGES.filter(({ id }) => rows.some((row) => row.kind === 'badge' && row.badge === id)),
  }
}
