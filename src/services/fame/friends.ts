import { DAYS_FOR_A_FRIEND, type FriendId, FRIENDS } from '@/content/friends'
import type { Row } from '@/model/rows'
import type { Change, FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { hashText } from '../hash'
import { type ByHero, heroAction } from '../hero/heroAction'
import { done, put, refuse } from '../outcome'
import { DAYS_THAT_KEEP, QUEST_DAYS } from './history'

export interface Friends {
  /** In the order in which they came. */
  met: FriendId[]
  /** The one who stands beside the hero. */
  beside: FriendId | undefined
  /** They have come, and the hero has yet to meet them. */
  waiting: FriendId[]
  /** The one after those, and the days with a paid quest that count towards it. */
  next: { friend: FriendId; days: number } | undefined
}

const isFriend = (id: string): id is FriendId => FRIENDS.some((friend) => friend === id)

const rowOf = (state: FamilyState, heroId: string): Row<'friends'> =>
  state.friends.get(heroId) ?? { kind: 'friends', id: heroId, heroId, met: [], beside: null, through: null }

/** Oldest first. */
function unspentDays(state: FamilyState, heroId: string, today: Day): Day[] {
  const { through } = rowOf(state, heroId)
  return Object.entries(QUEST_DAYS.of(state, heroId, today))
    .flatMap(([day, quests]) => (quests > 0 && day > (through ?? '') && day <= today ? day : []))
    .sort()
    .slice(-DAYS_THAT_KEEP)
}

/** Each hero meets them in an order of their own, which is the same on every device. */
function strangersTo(state: FamilyState, heroId: string): FriendId[] {
  const { met } = rowOf(state, heroId)
  const place = (friend: FriendId): number =>
    hashText(`${state.family.get('family')?.seed}/${heroId}/${friend}`)
  return FRIENDS.filter((friend) => !met.includes(friend)).sort((one, other) => place(one) - place(other))
}

export function friendBeside(state: FamilyState, heroId: string): FriendId | undefined {
  const { met, beside } = rowOf(state, heroId)
  return met.filter(isFriend).find((friend) => friend === beside)
}

export function friendsOf(state: FamilyState, heroId: string, today: Day): Friends {
  const days = unspentDays(state, heroId, today).length
  const strangers = strangersTo(state, heroId)
  const waiting = strangers.slice(0, Math.floor(days / DAYS_FOR_A_FRIEND))
  const friend = strangers[waiting.length]
  return {
    met: [...new Set(rowOf(state, heroId).met)].filter(isFriend),
    beside: friendBeside(state, heroId),
    waiting,
    next: friend && { friend, days: days % DAYS_FOR_A_FRIEND },
  }
}

/** The newest takes the place beside the hero. Days that are left over count towards the next. */
export function meetingOf(state: FamilyState, heroId: string, today: Day): Change[] {
  const { waiting } = friendsOf(state, heroId, today)
  const through = unspentDays(state, heroId, today)[waiting.length * DAYS_FOR_A_FRIEND - 1]
  const row = rowOf(state, heroId)
  return through
    ? [put({ ...row, met: [...row.met, ...waiting], beside: waiting.at(-1) ?? null, through })]
    : []
}

export const meetFriends = heroAction<ByHero>((state, { heroId }, _, { now }) =>
  done(meetingOf(state, heroId, now.day)),
)

/** With null, the hero stands alone. */
export const chooseFriend = heroAction<ByHero & { friend: FriendId | null }>((state, { heroId, friend }) => {
  const row = rowOf(state, heroId)
  if (friend !== null && !row.met.includes(friend)) return refuse('no-such-row')
  return done(row.beside === friend ? [] : [put({ ...row, beside: friend })])
})

/** A friend who came under a clock that ran ahead must not hold up the next until that day. */
export const bringFriendsBack = (state: FamilyState, today: Day): Change[] =>
  [...state.friends.values()].flatMap((row) =>
    (row.through ?? '') > today ? put({ ...row, through: today }) : [],
  )
