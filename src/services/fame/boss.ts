import { BOSS_IDS, type BossId } from '@/content/bosses'
import type { Quest } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { earlierOf, serialOf } from '../calendar/days'
import { chanceOf } from '../hash'
import { allHeroes } from '../hero/roster'
import { compareText } from '../lists'
import { stands, statusOf } from '../quests/claimFacts'
import { shareKey } from '../quests/keys'
import { summaryOf } from '../quests/ledger'
import { bossSettingsOf } from './bossSettings'
import { TRIUMPHS } from './history'
import { lastWeek, thisWeek, type Week } from './weeks'
import { doerOf, workloadOf } from './workload'

export interface Boss {
  id: BossId
  week: Week
  maxHp: number
  /** What is left after every claim that stands, approved or not. */
  hp: number
  /** `checking` has no HP left, but falls only once enough of its hits are approved. */
  state: 'standing' | 'checking' | 'beaten'
  /** The day of the hit that beat it. */
  fellOn: Day | null
  /** Empty when none is named. */
  prize: string
  picture: string
  isPrizeGiven: boolean
}

const SPARE_PERCENT = 20

const choresIn = (quests: Quest[]): number => quests.reduce((sum, { chores }) => sum + chores.length, 0)

/** A fifth of the week's chores may be left undone, and always enough that one lapse can't lose the week. */
export function hpFor(workload: Quest[]): number {
  const all = choresIn(workload)
  const lapses = workload.filter(({ miss }) => miss === 'lapses').map(({ chores }) => chores.length)
  const oneLapse = workload.length > 1 ? Math.max(0, ...lapses) : 0
  return all - Math.max(Math.floor((all * SPARE_PERCENT) / 100), oneLapse)
}

/** The bosses come in an order of the family's own, and all of them before any comes again. */
export function bossIdOf(state: FamilyState, week: Day): BossId {
  const seed = state.family.get('family')?.seed ?? ''
  const order = [...BOSS_IDS].sort((one, other) => chanceOf(seed, one) - chanceOf(seed, other))
  return order[Math.floor(serialOf(week) / 7) % order.length] as BossId
}

interface Hit {
  day: Day
  chores: number
  isPaid: boolean
}

/** One for each job that was claimed, due or not, in order of day. Rival claims make one hit. */
function hitsIn(state: FamilyState, { first, last }: Week, today: Day): Hit[] {
  const hits = new Map<string, Hit>()
  for (const claim of state.claim.values()) {
    if (claim.day < first || claim.day > last || claim.day > today || !stands(state, claim)) continue
    const quest = state.quest.get(claim.revision)
    if (!quest) continue
    const key = shareKey(claim.occurrence, doerOf(quest, claim.heroId))
    const isPaid = statusOf(state, claim, today) === 'paid'
    if (!hits.get(key)?.isPaid) hits.set(key, { day: claim.day, chores: quest.chores.length, isPaid })
  }
  return [...hits.values()].sort((one, other) => compareText(one.day, other.day))
}

function dayOfFall(hits: Hit[], maxHp: number): Day | undefined {
  let left = maxHp
  return hits.find(({ isPaid, chores }) => isPaid && (left -= chores) <= 0)?.day
}

export const hasCelebrated = (state: FamilyState, heroId: string, week: Week, today: Day): boolean =>
  (TRIUMPHS.of(state, heroId, today)[week.first] ?? 0) > 0

/**
 * A week's boss, unless it is turned off or nothing is due. Once a hero has celebrated or the prize is
 * given it stays beaten, whatever is added or undone. Until then it needs the week's history open.
 */
export function bossOf(state: FamilyState, week: Week, today: Day): Boss | undefined {
  const { on, prize, picture } = bossSettingsOf(state, week.last < today ? week.last : undefined)
  if (!on || !bossSettingsOf(state).on) return undefined
  const isPrizeGiven = state.prize.has(week.first)
  const isSettled = isPrizeGiven || allHeroes(state).some(({ id }) => hasCelebrated(state, id, week, today))
  const isOpen = (summaryOf(state)?.through ?? '') < week.first
  const maxHp = isOpen ? hpFor(workloadOf(state, week)) : 0
  if (maxHp === 0 && !isSettled) return undefined
  const hits = hitsIn(state, week, today)
  const fellOn = dayOfFall(hits, maxHp) ?? (isSettled ? earlierOf(week.last, today) : null)
  const hp = fellOn ? 0 : Math.max(0, maxHp - hits.reduce((sum, { chores }) => sum + chores, 0))
  const standing = fellOn ? 'beaten' : hp === 0 ? 'checking' : 'standing'
  const id = bossIdOf(state, week.first)
  return { id, week, maxHp: Math.max(1, maxHp), hp, state: standing, fellOn, prize, picture, isPrizeGiven }
}

export const bossNow = (state: FamilyState, today: Day): Boss | undefined =>
  bossOf(state, thisWeek(state, today), today)

/** Last week's and this week's, where they are beaten. A late approval can still beat last week's. */
export const beatenBosses = (state: FamilyState, today: Day): Boss[] =>
  [lastWeek(state, today), thisWeek(state, today)]
    .flatMap((week) => bossOf(state, week, today) ?? [])
    .filter((boss) => boss.state === 'beaten')
