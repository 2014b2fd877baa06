import { describe, expect, it } from 'vitest'
import type { Claim } from '@/model/rows'
import { applyChanges } from '@/model/state'
import type { BoardEffect } from '@/model/terms'
import { anAway, aQuest, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily, found, instantIn } from '@tests/support/family'
import { fightOf, hit } from '@tests/support/fights'
import { givePower } from '@tests/support/powerBuilders'
import { rollAmbush } from '../battle/ambush'
import { startFight } from '../battle/fight'
import { settledClaims, waitingClaims } from '../gm/approvals'
import { markAway } from '../gm/away'
import { excuse, markDone } from '../gm/catchUp'
import { tasksOf } from '../gm/heroDay'
import { changeSettings } from '../gm/settings'
import { sendBackClaim } from '../gm/verdicts'
import { put } from '../outcome'
import { upNext } from '../quests/boardSections'
import { statusOf } from '../quests/claimFacts'
import { resultsOn } from '../quests/dayResults'
import { earningsOf } from '../quests/ledger'
import { castPower } from './AbilityService'
import { questPicks } from './PowerBoardEffects'
import { endTrustedHours } from './trustedHour'

const [MON, TUE, WED, THU] = ['2026-09-14', '2026-09-15', '2026-09-16', '2026-09-17'] as const
const MONDAYS = { repeat: weekly(1) }
const BOTH = { heroIds: ['ada', 'ben'] }
const berlin = (moment: string) => instantIn('Europe/Berlin', moment)

/** Ada's "Dishes", on Monday morning. Each cast is of a new free Power, so that no price gets in the way. */
function aBoard(wish: QuestWish = {}, ...more: QuestWish[]) {
  const family = aFamily({ quests: [wish, ...more].map((each) => aQuest(each)) })
  const open = () => family.board().find(({ quest }) => quest.title === 'Dishes')?.occurrence
  return {
    family,
    cast(boardEffect: BoardEffect, occurrence = open()) {
      const powerId = givePower(family, { boardEffect, mp: 0, name: `Power ${family.idsMade}` })
      return family.refusal(castPower, { heroId: 'ada', powerId, occurrence })
    },
    outlook: () => questPicks(family.state, 'ada', 'snooze', family.now)[0]?.plan,
    effects: () => family.state.questEffects.get('ada'),
    results: (...days: string[]) =>
      days.map((day) =>
        resultsOn(family.state, 'ada', day, family.today)
          .map(({ result }) => result)
          .join(),
      ),
  }
}

describe('Snooze', () => {
  describe.each(['lapses', 'waits'] as const)('of a quest that %s', (miss) => {
    it.each([
      ['weekly', MONDAYS],
      ['every 3 days', { repeat: { kind: 'days', every: 3 } }],
      ['monthly', { repeat: { kind: 'month-day', date: 14, every: 1 } }],
      ['once', { repeat: { kind: 'once', dated: true } }],
      ['after last done', { repeat: { kind: 'after-done', days: 3 } }],
      ['daily, on its last day', { end: MON }],
    ] as [string, QuestWish][])('%s: it is due tomorrow under the same key, and pays once', (_, wish) => {
      const { family, cast, effects, results, outlook } = aBoard({ ...wish, miss })
      const { key } = family.card()
      expect(outlook()).toMatchObject({ outlook: 'tomorrow' })
      expect([cast('snooze'), family.glance(), effects()?.snoozedOn]).toEqual([null, [], { [key]: MON }])
      expect(family.goTo(TUE).board()).toMatchObject([{ key, dueDay: TUE, overdue: false }])
      family.claim()
      expect(waitingClaims(family.state, TUE)).toMatchObject([{ late: false }])
      family.approve(found(family.card().claim).id)
      expect([family.goTo(WED).glance(), results(MON, TUE)]).toEqual([[], ['moved', 'done']])
      expect([family.balance().gp, family.streak().current]).toEqual([5, 1])
    })
  })

  it.each([
    ['daily', {}],
    ['7 times a week', { repeat: { kind: 'per-week', times: 7 } }],
    ['a day after last done', { repeat: { kind: 'after-done', days: 1 } }],
  ] as [string, QuestWish][])('%s: it shows once tomorrow, and the streak goes on', (_, wish) => {
    const { family, cast, outlook } = aBoard(wish)
    family.claim()
    family.goTo(TUE)
    expect(outlook()).toMatchObject({ outlook: 'merged' })
    cast('snooze')
    expect(family.goTo(WED).board()).toMatchObject([{ occurrence: { day: WED } }])
    family.claim()
    expect(family.streak().current).toBe(2)
  })

  it('is still a miss if tomorrow goes by too', () => {
    const { family, cast, results } = aBoard({ ...MONDAYS, miss: 'waits' }, { title: 'Teeth', end: MON })
    cast('snooze')
    family.claim('ada', 'Teeth')
    expect(family.goTo(TUE).streak().current).toBe(1)
    expect(family.goTo(WED).board()).toMatchObject([{ dueDay: TUE, overdue: true }])
    expect([family.streak().current, results(TUE)]).toEqual([0, ['missed']])
  })

  it('is refused twice in a day, and works again the next, when its row forgets the day before', () => {
    const { family, cast, effects, results } = aBoard(MONDAYS)
    const { occurrence, key } = family.card()
    expect([cast('snooze'), cast('snooze', occurrence)]).toEqual([null, 'already-snoozed'])
    family.goTo(TUE)
    expect([cast('snooze'), family.goTo(WED).card().key]).toEqual([null, key])
    cast('quiet-day')
    expect([effects()?.snoozedOn, results(MON, TUE, WED)]).toEqual([{}, ['moved', 'moved', 'open']])
  })

  it('hides an overdue quest for a day, mends no miss, and costs no second streak', () => {
    const { family, cast, results } = aBoard({ ...MONDAYS, miss: 'waits' }, { title: 'Teeth', start: TUE })
    family.goTo(TUE)
    cast('snooze')
    family.claim()
    family.goTo(WED).claim('ada', 'Teeth')
    expect([results(MON), family.goTo(THU).streak().current]).toEqual([['missed'], 2])
  })

  it('waits for a hero who is away tomorrow', () => {
    const { family, cast, outlook } = aBoard(MONDAYS)
    family.must(markAway, anAway(TUE, WED))
    expect(outlook()).toMatchObject({ outlook: 'when-back' })
    cast('snooze')
    expect([family.goTo(TUE).glance(), family.goTo(THU).glance()]).toEqual([[], ['Dishes: open']])
  })

  it('keeps a turn with its hero, beside the sibling’s next one', () => {
    const { family, cast } = aBoard({ ...BOTH, sharing: 'turns' })
    cast('snooze')
    expect(family.glance('ben')).toEqual([])
    family.goTo(TUE)
    expect(['ada', 'ben'].map((id) => family.card(id).occurrence.day)).toEqual([MON, TUE])
    expect(family.goTo(WED).board()).toMatchObject([{ occurrence: { day: WED } }])
  })

  it.each(['first-come', 'team'] as const)('of a %s quest is over once a sibling does it', (sharing) => {
    const { family, cast, results } = aBoard({ ...MONDAYS, ...BOTH, sharing })
    cast('snooze')
    family.claim('ben')
    expect([family.glance(), family.goTo(TUE).glance()]).toEqual([[], []])
    expect(results(MON, TUE)).toEqual(['by-sibling', ''])
  })

  it('ends that quest’s fight with no strike and no grudge, and keeps its ticks', () => {
    const { family, cast } = aBoard(MONDAYS)
    family.must(startFight, family.share())
    hit(family, 1)
    cast('snooze')
    expect([fightOf(family), family.state.grudge.size]).toEqual(['60 HP, no fight', 0])
    family.goTo(TUE).must(startFight, family.share())
    hit(family, 2)
    hit(family, 3)
    expect(family.glance()).toEqual(['Dishes: waiting'])
  })

  it('is refused for what would not come back, or is not open', () => {
    expect(aBoard({ repeat: { kind: 'bounty', perDay: 1 } }).cast('snooze')).toBe('cannot-wait')
    expect(aBoard({ repeat: { kind: 'once', dated: false }, end: MON }).cast('snooze')).toBe('cannot-wait')
    const { family, cast } = aBoard(MONDAYS)
    const claimId = family.claim()
    expect(cast('snooze')).toBe('already-claimed')
    family.goTo(TUE).must(sendBackClaim, { claimId })
    expect(cast('snooze')).toBe('cannot-wait')
  })

  it('is void once an edit has moved the quest to another day', () => {
    const { family, cast } = aBoard({ repeat: { kind: 'once', dated: true } })
    cast('snooze')
    family.edit({ start: WED })
    expect([family.goTo(TUE).glance(), family.goTo(WED).glance()]).toEqual([[], ['Dishes: open']])
  })

  it.each([markDone, excuse])('shows on the Game Master’s day, where it can be settled', (settle) => {
    const { family, cast } = aBoard(MONDAYS)
    cast('snooze')
    const tasks = tasksOf(family.state, 'ada', MON)
    expect(tasks).toMatchObject([{ state: 'snoozed' }])
    family.must(settle, { cells: tasks.map(({ cell }) => cell) })
    expect([tasksOf(family.state, 'ada', MON).length, family.goTo(TUE).glance()]).toEqual([1, []])
  })
})

describe('Extra Time', () => {
  it('adds 24 hours to a due time, and stays on the board', () => {
    const { family, cast, effects } = aBoard({ ...MONDAYS, dueTime: '17:00' })
    const { key } = family.card()
    expect([cast('extra-time'), effects()?.extendedUntil]).toEqual([null, { [key]: berlin(`${TUE} 17:00`) }])
    expect(tasksOf(family.state, 'ada', MON)).toMatchObject([{ key, state: 'extended' }])
    const lateness = [`${MON} 20:00`, `${TUE} 16:59`, `${TUE} 17:01`].map((moment) => {
      const then = family.fork().goTo(moment)
      then.claim()
      return waitingClaims(then.state, then.today)[0]?.late
    })
    expect([lateness, family.goTo(WED).glance()]).toEqual([[false, false, true], []])
  })

  it('never stacks, until the earlier one has passed', () => {
    const { family, cast, effects } = aBoard({ ...MONDAYS, miss: 'waits' })
    expect([cast('extra-time'), cast('extra-time')]).toEqual([null, 'already-extended'])
    family.goTo(`${TUE} 23:59`)
    expect(cast('extra-time')).toBe('already-extended')
    family.goTo(WED)
    expect([cast('extra-time'), family.glance()]).toEqual([null, ['Dishes: open']])
    expect(Object.values(effects()?.extendedUntil ?? {})).toEqual([berlin(`${THU} 00:00`)])
  })

  it('counts for one day of the streak when it is done without the extra day', () => {
    const { family, cast, results } = aBoard(MONDAYS)
    cast('extra-time')
    family.claim()
    expect([family.goTo(TUE).glance(), results(MON, TUE), family.streak().current]).toEqual([
      [],
      ['done', ''],
      1,
    ])
  })

  it.each<[string, QuestWish]>([
    ['a daily quest', {}],
    ['one of seven times a week', { repeat: { kind: 'per-week', times: 7 } }],
  ])('lets off nothing: %s is owed beside the next, and each pays once', (_, wish) => {
    const { family, cast, results } = aBoard({ ...wish, needsApproval: false })
    cast('extra-time')
    expect(family.goTo(TUE).glance()).toEqual(['Dishes: open', 'Dishes: open'])
    const halfDone = family.fork()
    halfDone.claim()
    expect(halfDone.goTo(WED).streak().current).toBe(0)
    family.claimOn([TUE])
    family.goTo(WED)
    expect([family.glance(), results(MON)[0], family.streak().current]).toEqual([
      ['Dishes: open'],
      'moved',
      1,
    ])
    expect(family.balance().gp).toBe(10)
  })

  it('lets the other quests be up next', () => {
    const { family, cast } = aBoard(MONDAYS, { title: 'Teeth' })
    const next = () => upNext(family.board(), 'morning')?.quest.title
    expect([next(), cast('extra-time'), next()]).toEqual(['Dishes', null, 'Teeth'])
  })

  it('lets a fight go on over midnight', () => {
    const { family, cast } = aBoard(MONDAYS)
    family.goTo(`${MON} 23:58`).must(startFight, family.share())
    cast('extra-time')
    expect(fightOf(family.wait(5))).toBe('60 HP, 5 min')
  })

  it('is refused with no deadline, or where a day more has passed already', () => {
    expect(aBoard({ repeat: { kind: 'once', dated: false } }).cast('extra-time')).toBe('no-deadline')
    const { family, cast } = aBoard({ ...MONDAYS, miss: 'waits' })
    family.goTo(WED)
    expect([cast('extra-time'), family.state.cast.size]).toEqual(['too-overdue', 0])
  })
})

it('Quiet Day keeps ambushes away for 24 hours', () => {
  const { family, cast, effects } = aBoard({ ...MONDAYS, miss: 'waits' })
  function isAmbushedWithin(hours: number, when = family.fork()) {
    for (let hour = 0; hour < hours; hour++) when.wait(59).must(rollAmbush, { heroId: 'ada' })
    return when.state.ambush.size > 0
  }
  family.goTo(TUE)
  expect(isAmbushedWithin(24)).toBe(true)
  cast('quiet-day')
  expect(effects()?.noEncountersUntil).toBe(berlin(WED))
  expect([isAmbushedWithin(24), isAmbushedWithin(48)]).toEqual([false, true])
})

describe('Trusted Hour', () => {
  it.each([
    ['after it has run out', '10:30', '10:30'],
    ['while it runs', '08:55', '08:20'],
  ])('gives no more time when the clock is set back %s', (_, seen, checked) => {
    const { family, cast } = aBoard({}, { title: 'Teeth' })
    family.must(changeSettings, { trustedHour: true })
    cast('trusted-hour')
    family.wait(5).must(endTrustedHours, { seenAt: family.at })
    family.claim('ada', 'Teeth')
    family.goTo(`${MON} ${checked}`).must(endTrustedHours, { seenAt: berlin(`${MON} ${seen}`) })
    family.goTo(`${MON} 08:20`).claim('ada', 'Dishes')
    expect(family.glance()).toEqual(['Dishes: waiting', 'Teeth: done'])
  })

  function trusted(wish: QuestWish = BOTH) {
    const { family, cast, effects } = aBoard(wish)
    family.must(changeSettings, { trustedHour: true })
    cast('trusted-hour')
    const status = (id: string) => statusOf(family.state, found(family.state.claim.get(id)), family.today)
    return { family, cast, effects, status }
  }

  it('pays its hero’s claims at once for an hour, and lists them for the Game Master', () => {
    const { family, status, effects } = trusted()
    expect(effects()?.trustedUntil).toBe(berlin(`${MON} 09:00`))
    const late = family.fork().wait(60)
    late.claim()
    expect(late.glance()).toEqual(['Dishes: waiting'])
    expect([status(family.wait(59).claim()), status(family.claim('ben'))]).toEqual(['paid', 'waiting'])
    expect(settledClaims(family.state, MON, 9)).toMatchObject([{ status: 'paid', verdict: undefined }])
  })

  it('unpays nothing when the setting is turned off, but trusts no more', () => {
    const { family, status } = trusted({ repeat: { kind: 'bounty', perDay: 2 } })
    const first = family.claim()
    family.must(changeSettings, { trustedHour: false })
    expect([status(first), status(family.claim()), family.goTo(THU).balance().gp]).toEqual([
      'paid',
      'waiting',
      5,
    ])
  })

  it('can be revoked, and the claim after that waits', () => {
    const { family, status } = trusted()
    family.must(sendBackClaim, { claimId: family.claim() })
    expect([status(family.claim()), family.balance().gp]).toEqual(['waiting', 0])
  })

  it('lets a contested claim wait, and one with an odd clock', () => {
    const shared = trusted({ ...BOTH, sharing: 'first-come' })
    shared.family.claim('ben')
    expect(shared.status(shared.family.claim())).toBe('waiting')
    const { family, status } = trusted()
    expect(status(family.goTo(TUE).goTo(`${MON} 08:30`).claim())).toBe('waiting')
  })

  it('pays a claim that arrived before its cast, once that arrives too', () => {
    const { family } = trusted()
    family.claim()
    const { state } = family
    const gp = (each: typeof state) => earningsOf(each, 'ada', MON).gp
    expect([gp({ ...state, cast: new Map() }), gp(state)]).toEqual([0, 5])
  })

  it('is not taken on a claim’s word', () => {
    const { family, cast, status } = trusted()
    cast('quiet-day')
    const [hour, quiet] = family.state.cast.keys()
    const [own, bens] = [family.claim(), family.claim('ben')]
    function rewritten(id: string, fields: Partial<Claim>) {
      const claim = { ...found(family.state.claim.get(id)), ...fields }
      return statusOf(applyChanges(family.state, [put(claim)], 'other'), claim, MON)
    }
    expect(status(own)).toBe('paid')
    expect([
      rewritten(bens, { cast: hour }),
      rewritten(own, { cast: quiet }),
      rewritten(own, { cast: 'none' }),
      rewritten(own, { at: family.at - 1 }),
      rewritten(own, { at: berlin(`${MON} 09:00`) }),
    ]).toEqual(Array(5).fill('waiting'))
  })
})
