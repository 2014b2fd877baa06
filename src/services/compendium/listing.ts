import type { Quest } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { isFixed } from '../calendar/series'
import { claimsOfQuest, isFor, stands } from '../quests/claimFacts'
import { offerOn } from '../quests/offers'
import { comingDays } from '../quests/preview'

/** Where a quest stands in the Compendium. `open` is on offer with no day of its own. */
export type Outlook = { state: 'due' | 'was-due' | 'starts'; day: Day } | { state: 'open' | 'done' | 'ended' }

function isDone(state: FamilyState, { questId, sharing, heroIds, schedule }: Quest): boolean {
  const claims = claimsOfQuest(state, questId).filter(
    (claim) => claim.occurrence.day === schedule.start && stands(state, claim),
  )
  if (claims.length === 0) return false
  return sharing !== 'each' || heroIds.every((heroId) => claims.some((claim) => isFor(state, claim, heroId)))
}

export function outlookOf(state: FamilyState, quest: Quest, today: Day): Outlook {
  const { repeat, start, end, count } = quest.schedule
  if (repeat.kind === 'once' && isDone(state, quest)) return { state: 'done' }
  const [next] = comingDays(state, quest, quest.questId, today, 1)
  if (next) return { state: next.day < today ? 'was-due' : 'due', day: next.day }
  if (isFixed(repeat) || repeat.kind === 'after-done' || (end !== null && end < today))
    return { state: 'ended' }
  if (start > today) return { state: 'starts', day: start }
  const isOffered = count === null || quest.heroIds.some((heroId) => offerOn(state, quest, heroId, today))
  return { state: isOffered ? 'open' : 'done' }
}

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

/** Every typed word is somewhere in the texts, whatever its case or accents. */
export function matchesSearch(texts: readonly string[], search: string): boolean {
  const all = plain(texts.join(' '))
  return plain(search)
    .split(/\s+/)
    .every((word) => all.includes(word))
}

/** `heroId` is empty for every hero. */
export function filterQuests(quests: readonly Quest[], search: string, heroId: string): Quest[] {
  return quests.filter(
    ({ title, notes, chores, heroIds }) =>
      (heroId === '' || heroIds.includes(heroId)) &&
      matchesSearch([title, notes, ...chores.map((chore) => chore.title)], search),
  )
}
