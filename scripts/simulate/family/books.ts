/**
 * A second set of books, kept from the rows alone and from the rules as the docs state them. It imports
 * only types, so a fault in the services' sums, caches or summaries can't be in these too.
 */
import type { Kind, Saved } from '@/model/rows'

type Claim = Saved<'claim'>

const ITEMS: Record<string, [item: string, price: number]> = {
  'health-potion': ['Health Potion', 15],
  'mana-potion': ['Mana Potion', 20],
  'potion-of-vigor': ['Potion of Vigor', 25],
  bomb: ['Bomb', 20],
  carrot: ['Carrot', 2],
  apple: ['Apple', 4],
  sandwich: ['Sandwich', 7],
}

/** One line in a hero's books. `gold` is all that they own, and `saved` the hundredths of it in savings. */
export interface Entry {
  type: 'quest' | 'grant' | 'allowance' | 'interest' | 'reward' | 'game' | 'payout' | 'transfer'
  day: string
  at: number
  gold: number
  saved?: number
  xp?: number
  ap?: number
  /** The first day of the week that an allowance or interest counts for. */
  week?: string
}

export const total = <Each>(all: Each[], amount: (each: Each) => number | undefined): number =>
  all.reduce((sum, each) => sum + (amount(each) ?? 0), 0)

const daysOn = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * 864e5).toISOString().slice(0, 10)

function sure<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`The books have no ${what}.`)
  return value
}

export class Books {
  private readonly tables = new Map<Kind, Map<string, Saved>>()
  private readonly byOccurrence = new Map<string, Claim[]>()
  private readonly soundCasts = new Set<string>()

  constructor(rows: Saved[]) {
    for (const row of rows)
      this.tables.set(row.kind, (this.tables.get(row.kind) ?? new Map()).set(row.id, row))
    for (const claim of this.all('claim').sort((a, b) => a.attempt - b.attempt || (a.id < b.id ? -1 : 1))) {
      const key = claim.id.split('/', 3).join('/')
      this.byOccurrence.set(key, [...(this.byOccurrence.get(key) ?? []), claim])
    }
    // A Trusted Hour whose AP was undone afterwards skips no approval.
    const cited = new Set(this.all('claim').map(({ cast }) => cast))
    for (const cast of this.all('cast').sort((a, b) => a.at - b.at)) {
      if (!cited.has(cast.id)) continue
      const { ap = 0, days = 1 } = this.get('power', cast.revision)?.needsAp ?? {}
      const first = this.daysAtHome(cast.heroId, cast.day, days).at(-1) ?? cast.day
      const before = this.earnings(cast.heroId).filter(
        ({ day, at }) => day >= first && (day < cast.day || (day === cast.day && at <= cast.at)),
      )
      if (total(before, (entry) => entry.ap) >= ap) this.soundCasts.add(cast.id)
    }
  }

  all<K extends Kind>(kind: K, heroId?: string): Saved<K>[] {
    const rows: object[] = [...(this.tables.get(kind)?.values() ?? [])]
    return rows.filter((row) => !heroId || ('heroId' in row && row.heroId === heroId)) as Saved<K>[]
  }

  private get<K extends Kind>(kind: K, id: string): Saved<K> | undefined {
    return this.tables.get(kind)?.get(id) as Saved<K> | undefined
  }

  /** The last `count` of them, latest first. */
  daysAtHome(heroId: string, last: string, count: number): string[] {
    const aways = this.all('away').filter(({ heroIds }) => heroIds?.includes(heroId) ?? true)
    const days: string[] = []
    for (let day = last; days.length < count; day = daysOn(day, -1))
      if (!aways.some(({ from, to }) => from <= day && day <= (to ?? day))) days.push(day)
    return days
  }

  private isPaid(claim: Claim, rest: Claim[]): boolean {
    const answerTo = ({ id }: Claim): string | undefined => this.get('verdict', id)?.answer
    if (answerTo(claim) === 'approved') return true
    if (answerTo(claim) === 'sent-back' || claim.takenBack || claim.afterSendBack) return false
    const quest = sure(this.get('quest', claim.revision), 'quest')
    if (quest.needsApproval && !this.soundCasts.has(claim.cast ?? '')) return false
    const isForOne = quest.sharing === 'first-come' || quest.sharing === 'turns'
    const isInTheWay = (other: Claim): boolean =>
      other.heroId === claim.heroId
        ? answerTo(other) === 'sent-back' ||
          (!!answerTo(claim) && other.attempt > claim.attempt && !other.takenBack)
        : isForOne && !other.takenBack && other.via !== 'gm'
    return !rest.some(isInTheWay)
  }

  private shareAt(heroId: string, { day, at }: Claim): number {
    const agreed = this.all('account', heroId).filter(
      (terms) => terms.from < day || (terms.from === day && terms.at <= at),
    )
    return agreed.sort((a, b) => a.number - b.number).at(-1)?.share ?? 0
  }

  /** An occurrence pays a hero once, for their own claim or for a step of their team's. */
  private earnings(heroId: string): Entry[] {
    const quests = [...this.byOccurrence.values()].flatMap((claims): Entry[] => {
      const isTheirs = (claim: Claim): boolean =>
        claim.heroId === heroId ||
        (this.get('quest', claim.revision)?.sharing === 'team' && !!claim.ticked[heroId]?.length)
      const claim = claims.find(
        (each) =>
          isTheirs(each) &&
          this.isPaid(
            each,
            claims.filter((other) => other !== each),
          ),
      )
      if (!claim) return []
      const verdict = this.get('verdict', claim.id)
      const { xp, gp, ap } =
        (verdict?.answer === 'approved' && verdict.reward) ||
        sure(this.get('quest', claim.revision), 'quest').reward
      return [
        {
          type: 'quest',
          day: claim.day,
          at: claim.at,
          xp,
          ap,
          gold: gp,
          saved: gp * this.shareAt(heroId, claim),
        },
      ]
    })
    const grants = this.all('grant', heroId).map(({ day, at, amounts: { xp, gp, ap } }): Entry => ({
      type: 'grant',
      day,
      at,
      xp,
      ap,
      gold: gp,
    }))
    return [...quests, ...grants]
  }

  private purchases(heroId: string): Entry[] {
    return this.all('purchase', heroId).flatMap(({ id, ware, cites, day, at }): Entry[] => {
      if (ware === 'room') return [{ type: 'game', day, at, gold: -10 - 5 * Number(cites) }]
      if (ware === 'item')
        return [{ type: 'game', day, at, gold: -sure(ITEMS[cites], `price of ${cites}`)[1] }]
      const { price } = sure(this.get('treat', cites), 'reward')
      const answer = this.get('handover', id)
      const refund: Entry[] =
        answer?.answer === 'refunded' ? [{ type: 'reward', day: answer.day, at: answer.at, gold: price }] : []
      return [{ type: 'reward', day, at, gold: -price }, ...refund]
    })
  }

  entriesOf(heroId: string): Entry[] {
    return [
      ...this.earnings(heroId),
      ...this.purchases(heroId),
      ...this.all('transfer', heroId).map(({ day, at, gp }): Entry => ({
        type: 'transfer',
        day,
        at,
        gold: 0,
        saved: 100 * gp,
      })),
      ...this.all('payday', heroId).flatMap(({ day, at, week, allowance, share, interest }): Entry[] => [
        { type: 'allowance', day, at, week, gold: allowance, saved: allowance * share },
        { type: 'interest', day, at, week, gold: interest, saved: 100 * interest },
      ]),
      ...this.all('payout', heroId).map(({ day, at, fromPurse, fromSavings }): Entry => ({
        type: 'payout',
        day,
        at,
        gold: -fromPurse - fromSavings,
        saved: -100 * fromSavings,
      })),
    ]
  }

  private termsOn(heroId: string, day: string): Saved<'account'> | undefined {
    const agreed = this.all('account', heroId).filter(({ from }) => from <= day)
    return agreed.sort((a, b) => b.number - a.number || (a.id < b.id ? 1 : -1))[0]
  }

  /** The least that was saved in the seven days from `first`, less any debt. Interest is there as its week starts. */
  private leastSaved(heroId: string, first: string): number {
    const placed = this.entriesOf(heroId)
      .map((entry) => ({
        ...entry,
        day: entry.week ?? entry.day,
        at: entry.type === 'interest' ? 0 : entry.at,
      }))
      .sort((a, b) => Date.parse(a.day) - Date.parse(b.day) || a.at - b.at)
    let [gold, saved, least] = [0, 0, Infinity]
    for (const entry of placed.filter(({ day }) => day < daysOn(first, 7))) {
      if (entry.day > first || (entry.day === first && entry.at > 0))
        least = Math.min(least, gold, saved / 100)
      gold += entry.gold
      saved += entry.saved ?? 0
    }
    return Math.max(0, Math.floor(Math.min(least, gold, saved / 100)))
  }

  /** What a payday that is recorded today must bring for the week that starts on `week`. */
  paydayOf(heroId: string, week: string, today: string): { allowance: number; interest: number } {
    const percent = this.termsOn(heroId, daysOn(week, -1))?.interest ?? 0
    const least = this.leastSaved(heroId, daysOn(week, -7))
    return {
      allowance: this.termsOn(heroId, today < daysOn(week, 6) ? today : daysOn(week, 6))?.allowance ?? 0,
      interest: percent * least > 0 ? Math.max(1, Math.floor((percent * least) / 100)) : 0,
    }
  }

  /** How many there are of each item, for those that there are any of. */
  packOf(heroId: string): Record<string, number> {
    const counts: Record<string, number> = {}
    for (const { item, count } of this.all('packed', heroId)) counts[item] = (counts[item] ?? 0) + count
    for (const { ware, cites } of this.all('purchase', heroId)) {
      const item = ware === 'item' && ITEMS[cites]?.[0]
      if (item) counts[item] = (counts[item] ?? 0) + 1
    }
    return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0))
  }

  /** Every balance of one hero, by name. */
  sumsOf(heroId: string, today: string): Record<string, number> {
    const entries = this.entriesOf(heroId)
    const ofType = (...types: Entry['type'][]): Entry[] => entries.filter(({ type }) => types.includes(type))
    const apOfLast = (count: number): number => {
      const days = this.daysAtHome(heroId, today, count)
      return Math.max(
        0,
        total(entries, ({ day, ap }) => (days.includes(day) ? ap : 0)),
      )
    }
    const xp = total(entries, (entry) => entry.xp)
    const savings = Math.floor(total(entries, ({ saved }) => saved) / 100)
    return {
      XP: xp,
      level: Math.floor((1 + Math.sqrt(1 + (4 * Math.max(0, xp)) / 50)) / 2),
      AP: total(entries, ({ ap }) => ap),
      'AP of 7 days': apOfLast(7),
      'AP of 30 days': apOfLast(30),
      purse: total(entries, ({ gold }) => gold) - savings,
      savings,
      'gold earned': total(ofType('quest', 'grant'), ({ gold }) => gold),
      'quests paid': ofType('quest').length,
      'Powers cast': this.all('cast', heroId).length,
      'rewards handed over': this.all('handover', heroId).filter(({ answer }) => answer === 'handed-over')
        .length,
      'bosses beaten': this.all('triumph', heroId).length,
      ...this.packOf(heroId),
    }
  }
}
