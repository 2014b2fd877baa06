import { FRIENDS } from '@/content/friends'
import { applyChanges } from '@/model/state'
import { addDays, daysFrom } from '@/services/calendar/days'
import { badgesOf } from '@/services/fame/badges'
import { hasCelebrated } from '@/services/fame/boss'
import { bossSettingsOf, changeBoss } from '@/services/fame/bossSettings'
import { collectFame } from '@/services/fame/collecting'
import { chooseFriend, friendsOf, meetFriends } from '@/services/fame/friends'
import { measuresOf } from '@/services/fame/measures'
import { givePrize, undoPrize } from '@/services/fame/prizes'
import { lastWeek, thisWeek } from '@/services/fame/weeks'
import { activeHeroes } from '@/services/hero/roster'
import { put } from '@/services/outcome'
import type { TestFamily } from './family'
import { type MoveRule, rowsIn, rule, type Scene } from './moveRule'

const week = ({ state, now, dice }: Scene) => dice.pick([thisWeek, lastWeek])(state, now.day).first

/** Ada starts with a week of quests behind her, as after lost history. Random play is too short to earn a friend. */
export function withDaysOfQuests(family: TestFamily): TestFamily {
  const through = addDays(family.today, -1)
  const ada = Object.fromEntries(daysFrom(addDays(through, -6), through).map((day) => [day, 1]))
  const opening = put({
    kind: 'opening',
    id: 'opening',
    through,
    streaks: {},
    tallies: { questDays: { ada } },
  })
  family.state = applyChanges(family.state, [opening], family.device)
  return family
}

export const FAME_HERO_MOVES = {
  collectFame: rule(collectFame, 1, ({ state, dice }) => ({ heroId: dice.pick(activeHeroes(state)).id })),
  meetFriends: rule(meetFriends, 1, ({ state, dice }) => ({ heroId: dice.pick(activeHeroes(state)).id })),
  chooseFriend: rule(chooseFriend, 1, ({ state, now, dice }) => {
    const heroId = dice.pick(activeHeroes(state)).id
    return { heroId, friend: dice.pick([...friendsOf(state, heroId, now.day).met, null, dice.pick(FRIENDS)]) }
  }),
} satisfies Record<string, MoveRule>

export const FAME_GM_MOVES = {
  changeBoss: rule(changeBoss, 1, ({ dice }) => ({
    on: dice.chance(85),
    prize: dice.pick(['Pizza night', 'Film night', '']),
  })),
  givePrize: rule(givePrize, 1, (scene) => ({ week: week(scene) })),
  undoPrize: rule(undoPrize, 1, ({ state, dice }) => ({ week: dice.pick(rowsIn(state.prize)).week })),
} satisfies Record<string, MoveRule>

/**
 * What summaries and the snapshot must show of a hero's badges just as whole history does. The boss's
 * HP is not among it: that is shown only from open history.
 */
export const fameView = ({ state, today }: TestFamily, id: string) => ({
  measures: Object.fromEntries(Object.entries(measuresOf(state, id, today)).filter(([, amount]) => amount)),
  badges: badgesOf(state, id, today).flatMap((badge) => (badge.day ? `${badge.id} ${badge.day}` : [])),
  friends: friendsOf(state, id, today),
  celebrated: [lastWeek, thisWeek].map((weekOf) => hasCelebrated(state, id, weekOf(state, today), today)),
  settings: bossSettingsOf(state),
})
