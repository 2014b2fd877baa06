import { readFileSync } from 'node:fs'
import { beforeAll, describe, expect, it } from 'vitest'
import type { Saved } from '@/model/rows'
import { stateOf } from '@/model/state'
import { daysFrom } from '@/services/calendar/days'
import { found } from '../support/family'
import { reportFamily } from '../../scripts/simulate/family'
import { audit, auditPaydays } from '../../scripts/simulate/family/audit'
import { type First, longestGap, NEW_KINDS } from '../../scripts/simulate/family/firsts'
import { reportOf } from '../../scripts/simulate/family/report'
import { Year } from '../../scripts/simulate/family/Year'

const LAST_DAY = '2026-10-04'

describe('three weeks of a family’s year', () => {
  let year: Year
  beforeAll(() => void (year = new Year('family').live(21)))

  it('leave every balance, on every device, as the rows add up', () => {
    expect(year.audited.faults).toEqual([])
    expect(year.audited.compared).toBeGreaterThan(400)
  })

  it('hold what goes wrong in a real one', () => {
    expect([...year.doings].flatMap(([what, count]) => (count > 0 ? what : []))).toEqual(
      expect.arrayContaining([
        ...['approvals two or more days late', 'claims sent back', 'claims taken back', 'verdicts undone'],
        ...['fights won', 'temple visits', 'Powers cast', 'rewards bought', 'deposits', 'paydays'],
      ]),
    )
    expect(year.household.clashes).toBeGreaterThan(0)
  })

  it('bring each child a friend, and are told for each', () => {
    const friends = year.lives.map(({ firsts }) => firsts.filter(({ kind }) => kind === 'friend').length)
    expect(Math.min(...friends)).toBeGreaterThan(0)
    expect(reportOf(year).match(/Longest wait for something new/g)).toHaveLength(3)
  })

  /** The app is shown the rows with one of them changed or lost, and the books are not. */
  function faultsWith(isIt: (row: Saved) => boolean, change: (row: Saved) => Saved[]): string {
    const { rows } = year.household
    const target = rows.find(isIt)
    const state = stateOf(rows.flatMap((row) => (row === target ? change(row) : [row])))
    return audit(rows, { phone: state }, LAST_DAY).faults.join('\n')
  }
  const twice = (row: Saved) => [row, { ...row, id: `${row.id}-again` }]

  it.each<[string, (row: Saved) => boolean, (row: Saved) => Saved[], RegExp]>([
    [
      'an approval is lost',
      (row) => row.kind === 'verdict' && row.answer === 'approved' && !!row.note,
      () => [],
      /XP is/,
    ],
    ['a payday pays twice', (row) => row.kind === 'payday' && row.allowance > 0, twice, /purse is/],
    ['a deposit is lost', (row) => row.kind === 'transfer', () => [], /savings is/],
    ['a purchase is charged twice', (row) => row.kind === 'purchase', twice, /purse is/],
    ['a find is counted twice', (row) => row.kind === 'packed' && row.count > 0, twice, /but the rows give/],
  ])('fail the check when %s', (_, isIt, change, fault) => {
    expect(faultsWith(isIt, change)).toMatch(fault)
  })

  it('fail the check when interest is 1 GP too much', () => {
    const { rows } = year.household
    const last = found(
      rows.flatMap((row) => (row.kind === 'payday' ? row : [])).sort((a, b) => b.at - a.at)[0],
    )
    const wrong = rows.map((row) => (row === last ? { ...last, interest: last.interest + 1 } : row))
    const faults = [rows, wrong].map((each) => auditPaydays(each, last.at).faults.join())
    expect(faults).toEqual(['', expect.stringMatching(/interest is \d+, but the rows give/)])
  })
})

describe('the separate books', () => {
  it('import nothing but types', () => {
    const source = readFileSync('scripts/simulate/family/books.ts', 'utf8')
    expect(source.match(/^import .*/gm)).toEqual(["import type { Kind, Saved } from '@/model/rows'"])
  })
})

describe('the longest wait', () => {
  const days = daysFrom('2026-09-01', '2026-09-20')
  const on = (date: string, kind: First['kind']): First => ({ day: `2026-09-${date}`, kind, name: '' })

  it('is not ended by a level or a badge', () => {
    const firsts = [on('01', 'temple'), on('05', 'level'), on('09', 'badge'), on('13', 'tool')]
    expect(longestGap(firsts, NEW_KINDS, days)).toEqual({ days: 12, until: '2026-09-13' })
  })

  it('can be the one that is still on', () => {
    expect(longestGap([on('03', 'friend')], NEW_KINDS, days)).toEqual({ days: 17, until: '2026-09-20' })
  })
})

it.each([
  ['--days', '0'],
  ['--days', '366'],
  ['--seed', ' '],
  ['--years', '2'],
])('the simulation refuses %s %s, and says how it is used', (...args) =>
  expect(() => reportFamily(args)).toThrow(/Usage: npm run simulate -- family/),
)
