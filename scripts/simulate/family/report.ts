import { LISTINGS } from '@/content/shop'
import { TREAT_IDEAS } from '@/content/treats'
import type { Day } from '@/model/terms'
import { daysBetween, monthOf } from '@/services/calendar/days'
import { groupBy } from '@/services/lists'
import { roomCost } from '@/services/town/prices'
import { Books, type Entry, total } from './books'
import { type First, type FirstKind, longestGap, NEW_KINDS } from './firsts'
import { FIRST_DAY } from './people'
import type { Life, Year } from './Year'

const INCOME: Entry['type'][] = ['quest', 'grant', 'allowance', 'interest']
const HEADS = ['  month', 'earned', 'on rewards', 'in the game', 'paid out', 'purse', 'savings']

const row = (cells: (string | number)[]): string =>
  cells.map((cell, column) => String(cell).padStart(HEADS[column]?.length ?? 0)).join('  ')

const goldIn = (entries: Entry[], ...types: Entry['type'][]): number =>
  total(entries, ({ type, gold }) => (types.includes(type) ? gold : 0))

const isNew = ({ kind }: First): boolean => NEW_KINDS.some((each) => each === kind)

function timeline(firsts: First[]): string[] {
  const named = (some: First[]): string => some.map(({ kind, name }) => `${kind} ${name}`).join(', ')
  return [...groupBy(firsts, ({ day }) => day)].map(([day, all]) => {
    const minor = named(all.filter((first) => !isNew(first)))
    const number = String(daysBetween(FIRST_DAY, day) + 1).padStart(3)
    return [`${number}  ${day} `, named(all.filter(isNew)), minor && `(${minor})`].filter(Boolean).join(' ')
  })
}

function gaps({ firsts }: Life, days: Day[], atHome: Day[]): string[] {
  const told = (kinds: readonly FirstKind[], among: Day[]): string => {
    const gap = longestGap(firsts, kinds, among)
    return `${gap.days} days, until ${gap.until}`
  }
  const butFriends = NEW_KINDS.filter((kind) => kind !== 'friend')
  return [
    `Longest wait for something new, in days at home: ${told(NEW_KINDS, atHome)}`,
    `  with days away too: ${told(NEW_KINDS, days)}`,
    `  at home, without friends: ${told(butFriends, atHome)}`,
    `  at home, without friends but with levels and badges: ${told([...butFriends, 'level', 'badge'], atHome)}`,
  ]
}

function months(entries: Entry[], days: Day[]): string[] {
  return [...new Set(days.map(monthOf))].map((month) => {
    const within = entries.filter(({ day }) => monthOf(day) === month)
    const soFar = entries.filter(({ day }) => monthOf(day) <= month)
    const savings = Math.floor(total(soFar, ({ saved }) => saved) / 100)
    const spent = (['reward', 'game', 'payout'] as const).map((type) => -goldIn(within, type))
    return row([
      month,
      goldIn(within, ...INCOME),
      ...spent,
      total(soFar, ({ gold }) => gold) - savings,
      savings,
    ])
  })
}

function worth({ dreamless }: Life, entries: Entry[], days: Day[], level: number): string[] {
  const daily = goldIn(entries, ...INCOME) / days.length
  const inDays = (price: number): string => (price / daily).toFixed(1)
  const dearest = Math.max(...Object.values(TREAT_IDEAS).map(({ price }) => price))
  const inGame = (100 * goldIn(entries, 'game')) / (goldIn(entries, 'game', 'reward', 'payout') || 1)
  return [
    `Earns ${daily.toFixed(1)} GP a day, and the game takes ${Math.round(inGame)}% of what is spent.`,
    `In days of income: a Health Potion ${inDays(LISTINGS['health-potion'].price)}, ` +
      `a room ${inDays(roomCost(1))} at first and ${inDays(roomCost(level))} at the end, the dearest reward ${inDays(dearest)}.`,
    `Days with no big reward left to save for: ${dreamless}`,
  ]
}

function reportOn(life: Life, books: Books, days: Day[]): string {
  const { id, plan } = life.player.child
  const today = days.at(-1) ?? FIRST_DAY
  const { level = 1, 'quests paid': quests } = books.sumsOf(id, today)
  const atHome = new Set(books.daysAtHome(id, today, days.length))
  const entries = books.entriesOf(id)
  return [
    [`${plan.name}, ${plan.age}, ${plan.heroClass}: level ${level}, ${quests} quests paid`],
    timeline(life.firsts),
    gaps(
      life,
      days,
      days.filter((day) => atHome.has(day) || life.firsts.some((first) => first.day === day)),
    ),
    [row(HEADS), ...months(entries, days)],
    worth(life, entries, days, level),
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

/** The gold is told from the separate books. What is in brackets doesn't count as new. */
export function reportOf({ lives, days, household, doings, audited }: Year): string {
  const books = new Books(household.rows)
  const done = [...doings, ['rows that two devices wrote apart', household.clashes] as const]
  const { compared, faults } = audited
  return [
    ...lives.map((life) => reportOn(life, books, days)),
    `In ${days.length} days, with ${books.all('claim').length} claims:\n` +
      done.map(([what, count]) => `${String(count).padStart(6)}  ${what}`).join('\n'),
    [
      `${compared} balances were held against the rows, and ${faults.length} differed.`,
      ...faults.slice(0, 20),
    ].join('\n'),
  ].join('\n\n')
}
