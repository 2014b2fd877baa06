/** Whatever a changed client has put into its hero's documents, every other device opens and carries on. */
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { heroDocument } from '@/model/documents'
import { readRow } from '@/model/readRow'
import type { Row } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { bossNow } from '@/services/fame/boss'
import { criesSince } from '@/services/fame/crier'
import { settledClaims, waitingClaims } from '@/services/gm/approvals'
import { latestCasts } from '@/services/gm/castNotes'
import { tasksOf } from '@/services/gm/heroDay'
import { acceptClock } from '@/services/gm/settings'
import { settleOrder } from '@/services/gm/stall'
import { approveClaim, sendBackClaim } from '@/services/gm/verdicts'
import { newsOf } from '@/services/hero/news'
import { handsOf } from '@/services/items/equipment'
import { done, put } from '@/services/outcome'
import { doubtsAbout } from '@/services/town/orderDoubts'
import { quotePayday } from '@/services/town/paydays'
import { waitingOrders } from '@/services/town/treats'
import { walletOf } from '@/services/town/wallet'
import { readRows } from '@/storage/shelf'
import { mixedQuests, MONDAY } from '../support/builders'
import { found, type TestFamily } from '../support/family'
import { FORGED } from '../support/forge'
import { furnish } from '../support/furnish'
import { giveGold, stockTreat } from '../support/gold'
import { updatesOf } from './support/damage'
import { runs } from './support/runs'
import { aTab, snapshotState, type Tab } from './support/tab'
import { viewOf } from './support/view'

const heroId = 'ada'
const DAYS = [
  '1900-01-01',
  '1970-01-01',
  '2026-09-13',
  '2026-09-25',
  '2026-09-27',
  '2026-10-31',
  '2199-12-31',
]
const INSTANTS = [Date.UTC(1900, 0), -1, 0.5, Date.UTC(2026, 8, 27, 9), Date.UTC(2200, 0)]
const NUMBERS = [-(2 ** 53) + 1, -1, 0, 1, 99, 2 ** 53 - 1]
const NAMES = ['__proto__', 'constructor', 'toString', 'ben']

/** One row of each kind that a hero can write, from the ends of what the schemas allow. */
function hostileRows(state: FamilyState, pick: <Value>(values: Value[]) => Value): Row[] {
  const [day, at, number, name] = [
    () => pick(DAYS),
    () => pick(INSTANTS),
    () => pick(NUMBERS),
    () => pick(NAMES),
  ]
  const quest = pick([...state.quest.values()])
  const power = pick([...state.power.values()])
  const occurrence = { questId: quest.questId, day: day(), slot: pick([0, 0, 1000]) }
  const share = `${quest.questId}/${occurrence.day}/${occurrence.slot}/${heroId}`
  const on = day()
  const dated = { id: `${heroId}/${on}/${at()}`, day: on, at: at() }
  const clock = {
    since: at(),
    sinceDay: day(),
    startedAt: at(),
    leftMs: number(),
    frozenMs: number(),
    fullMs: 1,
  }
  const blows = {
    attack: pick([0, 1e6]),
    strikes: number(),
    idleStrikes: 0,
    skips: number(),
    effects: [name()],
  }
  const claim = { ...dated, id: `${share}/1`, occurrence, attempt: 1, revision: quest.id, madeOn: day() }
  const how = {
    via: pick(['board', 'gm']),
    startedAt: at(),
    afterSendBack: pick([true, false]),
    oddClock: null,
  }
  const place = { templeId: pick(['wind', name()]), room: pick(['0.0.0', name()]) }
  const rows = [
    { kind: 'claim', ...claim, ...how, ticked: { [name()]: [name()] }, takenBack: false, cast: dated.id },
    {
      kind: 'cast',
      ...dated,
      powerId: pick([power.powerId, name()]),
      revision: power.id,
      occurrence,
      to: day(),
    },
    {
      kind: 'purchase',
      ...dated,
      ware: pick(['treat', 'item', 'room']),
      cites: pick([...state.treat.keys(), name()]),
    },
    { kind: 'transfer', ...dated, gp: pick([0, 9999]) },
    { kind: 'packed', ...dated, item: name(), count: pick([-1e6, 1e6]) },
    { kind: 'wish', ...dated, title: '', picture: 'robot', declined: false },
    { kind: 'triumph', id: `${heroId}/${on}`, week: on, at: at() },
    { kind: 'friends', met: [name(), 'fox', 'fox'], beside: name(), through: day() },
    { kind: 'badge', ...dated, badge: name() },
    { kind: 'unlock', ...dated, tool: name() },
    { kind: 'kit', hands: [name(), name()], unlockedItems: [name()] },
    { kind: 'vitals', hp: number(), mp: number(), level: pick([1, 99]), lastBedRestOn: day() },
    { kind: 'fight', occurrence, ...clock, ...blows, calm: false, paused: false, device: name() },
    {
      kind: 'progress',
      id: share,
      occurrence,
      ticked: [name()],
      round: number(),
      gained: [],
      won: true,
      touchedOn: on,
    },
    {
      kind: 'freeFight',
      ...place,
      ...clock,
      ...blows,
      calm: false,
      paused: false,
      device: name(),
      moves: [name()],
      movesDone: 99,
    },
    { kind: 'visit', ...place, layout: 'first', day: day(), from: name(), used: [name()], frozen: [] },
    { kind: 'played', ...dated, ms: pick([0, 1e9]) },
    {
      kind: 'valeLedger',
      ...{ id: dated.id, goods: { [name()]: pick([-1e9, 1e9]) }, met: [name()], spells: [name()] },
      ...{ marks: { [name()]: 1e9, collected: pick([0, 1e9]) }, usedOn: { [name()]: day() } },
    },
    { kind: 'valeCharms', until: { [name()]: at(), shrink: at() } },
    {
      kind: 'valePet',
      id: dated.id,
      species: name(),
      name: '',
      since: at(),
      place: 'following',
      hasSack: true,
      price: null,
    },
    { kind: 'valePiece', id: dated.id, piece: name(), spot: null },
    {
      kind: 'exploration',
      ...{ id: dated.id, templeId: place.templeId, entered: [name()], cleared: [name()], offered: [name()] },
      ...{
        doors: { [name()]: name() },
        usedOn: { [name()]: day() },
        mapped: true,
        quaked: [number()],
        answered: 1e9,
      },
    },
    { kind: 'grudge', id: `${quest.questId}/${heroId}`, questId: quest.questId, marks: 3, at: at() },
    { kind: 'ambush', day: on, at: at(), countThatDay: number(), pending: occurrence },
    { kind: 'questEffects', trustedUntil: at(), noEncountersUntil: at(), snoozedOn: { [name()]: day() } },
    { kind: 'seen', upTo: at(), ids: [name()], level: 99 },
  ]
  return rows.map((row) => ({ id: heroId, heroId, ...row }) as Row)
}

const save = (tab: Tab, rows: Row[]) => tab.vault.commit(() => done(rows.map((row) => put(row))))

/** Reads all that the pages show. Gives the balances, which must stay numbers. */
function readAll({ state, today, at, now }: TestFamily): number[] {
  const { heroes } = viewOf(state, at)
  for (const { id } of heroes) for (const read of [tasksOf, newsOf, handsOf, walletOf]) read(state, id, today)
  for (const order of waitingOrders(state)) doubtsAbout(state, order, today)
  quotePayday(state, heroId, now)
  settledClaims(state, today, 50)
  latestCasts(state, 50)
  criesSince(state, MONDAY, today)
  bossNow(state, today)
  return heroes.flatMap(({ balance, money }) => [...Object.values(balance), money.savings])
}

function answerAll(family: TestFamily): void {
  for (const [index, { claim }] of waitingClaims(family.state, family.today).entries())
    family.act(index % 2 ? approveClaim : sendBackClaim, { claimId: claim.id })
  for (const { purchase } of waitingOrders(family.state))
    family.must(settleOrder, { purchaseId: purchase.id, answer: 'refunded' })
  family.must(acceptClock, null)
}

it('rows with wild dates, numbers and names break no page, no answer and no summary', async () => {
  const property = fc.asyncProperty(fc.infiniteStream(fc.nat()), async (dice) => {
    const pick = <Value>(values: Value[]) => found(values[dice.next().value % values.length])
    const tab = await aTab({ at: '2026-09-25', quests: mixedQuests() })
    await tab.commit(furnish)
    const rows = [1, 2, 3, 4, 5, 6].flatMap(() => hostileRows(tab.family.state, pick))
    expect(rows.filter((row) => readRow({ ...row, ...FORGED }).status !== 'ok')).toEqual([])
    await save(tab.goTo('2026-09-27 12:00'), rows)
    for (const day of ['2026-09-27 12:30', '2026-11-12']) {
      await tab.goTo(day).relaunch()
      tab.vault.flushSnapshot()
      viewOf(snapshotState(), tab.at)
      expect(readAll(tab.family).every(Number.isSafeInteger)).toBe(true)
      expect((await tab.commit(answerAll)).ok).toBe(true)
    }
    expect([tab.mishaps, tab.family.balance('ben').gp < 0]).toEqual([[], false])
    await tab.vault.close()
  })
  await fc.assert(property, runs(4))
})

it('an order that is dated 1970, and handed over, stays paid and needs no summary for each month since', async () => {
  const tab = await aTab()
  await tab.commit((family) => stockTreat(giveGold(family, 50)))
  const cites = found([...tab.family.state.treat.keys()][0])
  const id = 'ada/1970-01-01/old'
  await save(tab, [{ kind: 'purchase', id, heroId, ware: 'treat', cites, day: '1970-01-01', at: 0 }])
  await tab.goTo('2026-10-12').relaunch()
  await tab.commit((family) => family.must(settleOrder, { purchaseId: id, answer: 'handed-over' }))
  await tab.goTo('2026-11-12').relaunch()
  const summaries = (await updatesOf('summary/')).map(({ doc }) => doc.slice(-7))
  expect([tab.family.balance().gp, summaries]).toEqual([45, ['2026-09', '2026-10']])
})

it.each<[string, object]>([
  ['a month that is none', { months: { '2026-13': 1 } }],
  ['a month that no device shares', { id: 'ada/1900/tablet', months: { '1900-01': 1 } }],
  ['a month of another year than its id’s', { months: { '2199-01': 1 } }],
  ['a count below one', { months: { '2026-09': -1 } }],
  ['a count that could not be raised', { months: { '2026-09': 2 ** 53 - 1 } }],
  ['a stamp that could not be raised', { n: 2 ** 53 - 1 }],
  ['a field that JSON can’t hold', { extra: 1n }],
])('a count of writes with %s is set aside', (_, wish) => {
  const honest = { kind: 'writes', id: 'ada/2026/tablet', heroId, months: { '2026-09': 1 }, ...FORGED }
  expect(readRows(heroDocument(heroId), [honest, { ...honest, ...wish }])).toEqual([honest])
})
