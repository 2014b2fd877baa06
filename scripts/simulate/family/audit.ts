import type { Saved } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day, Instant } from '@/model/terms'
import { DEEDS, TRIUMPHS } from '@/services/fame/history'
import { levelOf } from '@/services/hero/levels'
import { packOf } from '@/services/items/pack'
import { recentAp } from '@/services/powers/history'
import { earningsOf } from '@/services/quests/ledger'
import { balanceOf, savingsOf } from '@/services/town/purse'
import { Books } from './books'
import { CHILDREN } from './people'

/** What the app shows, under the names that the books use. */
function shownFor(state: FamilyState, heroId: string, today: Day): Record<string, number> {
  const { xp, gp, ap } = balanceOf(state, heroId, today)
  const { quests = 0, casts = 0, rewards = 0 } = DEEDS.of(state, heroId, today)
  return {
    XP: xp,
    level: levelOf(xp),
    AP: ap,
    'AP of 7 days': recentAp(state, heroId, 7, today),
    'AP of 30 days': recentAp(state, heroId, 30, today),
    purse: gp,
    savings: savingsOf(state, heroId, today),
    'gold earned': earningsOf(state, heroId, today).gp,
    'quests paid': quests,
    'Powers cast': casts,
    'rewards handed over': rewards,
    'bosses beaten': TRIUMPHS.of(state, heroId, today).all ?? 0,
    ...Object.fromEntries(packOf(state, heroId, today).map(({ item, count }) => [item, count])),
  }
}

export interface Audit {
  compared: number
  /** One line for each balance that isn't what the rows add up to. */
  faults: string[]
}

type Sums = Record<string, number>

function compare(result: Audit, where: string, shown: Sums, sums: Sums): void {
  for (const name of Object.keys({ ...sums, ...shown })) {
    result.compared++
    if (shown[name] !== sums[name])
      result.faults.push(`${where} ${name} is ${shown[name] ?? 0}, but the rows give ${sums[name] ?? 0}`)
  }
}

/** Holds each of the `views`, by its name, against the books that are kept from `rows`. */
export function audit(rows: Saved[], views: Record<string, FamilyState>, today: Day): Audit {
  const books = new Books(rows)
  const result: Audit = { compared: 0, faults: [] }
  for (const { id: heroId } of CHILDREN) {
    const sums = books.sumsOf(heroId, today)
    for (const [view, state] of Object.entries(views))
      compare(result, `${today}, ${view}: ${heroId}'s`, shownFor(state, heroId, today), sums)
  }
  return result
}

/** The paydays from `since` on. `rows` are those that their device knew, as a later approval changes no payday. */
export function auditPaydays(rows: Saved[], since: Instant): Audit {
  const books = new Books(rows)
  const result: Audit = { compared: 0, faults: [] }
  for (const { heroId, week, day, at, allowance, interest } of books.all('payday')) {
    if (at >= since)
      compare(
        result,
        `${day}, the week of ${week}: ${heroId}'s`,
        { allowance, interest },
        books.paydayOf(heroId, week, day),
      )
  }
  return result
}
