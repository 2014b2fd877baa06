import { describe, expect, it } from 'vitest'
import { rowsOf, stateOf } from '@/model/state'
import { anAway, aQuest, EVERYONE, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { daysFrom } from '../calendar/days'
import { waitingClaims } from '../gm/approvals'
import { markAway, markSickToday } from '../gm/away'
import { markDone, swapTurn } from '../gm/catchUp'
import { archiveHero } from '../gm/heroes'
import { approveAll, sendBackClaim } from '../gm/verdicts'
import { tickChore, claimQuest } from './claims'

const shared = (wish: QuestWish) => aFamily({ quests: [aQuest({ heroIds: EVERYONE, ...wish })] })
const gold = (family: TestFamily) => EVERYONE.map((id) => family.balance(id).gp)
const queue = (family: TestFamily) =>
  waitingClaims(family.state, family.today).map(({ claim, flags }) => [claim.heroId, ...flags].join(' '))

describe('Each', () => {
  it('gives every hero an occurrence of their own', () => {
    const family = shared({})
    family.approve(family.claim('ada'))
    expect(family.glance('ben')).toEqual(['Dishes: open'])
    expect(gold(family)).toEqual([5, 0, 0])
  })
})

describe('First come', () => {
  const sharing = 'first-come'

  it('stays in sight of a hero who was sent back while a sibling’s claim waits, but can’t be claimed', () => {
    const family = shared({ sharing })
    const [adas, bens] = [family.claim('ada'), family.wait(1).claim('ben')]
    family.must(sendBackClaim, { claimId: adas, note: 'Not yours' })
    expect(family.card('ada')).toMatchObject({
      state: 'waiting',
      takenBySibling: true,
      sentBack: { note: 'Not yours' },
    })
    expect(family.refusal(claimQuest, family.share('ada'))).toBe('already-claimed')
    family.must(sendBackClaim, { claimId: bens })
    expect(family.card('ada').state).toBe('open')
  })

  it('is taken by one claim, which a sibling can answer with their own while it waits', () => {
    const family = shared({ sharing })
    const first = family.claim('ada')
    expect(family.card('ben')).toMatchObject({ state: 'waiting', takenBySibling: true })
    family.wait(1).claim('ben')
    expect(queue(family)).toEqual(['ada contested', 'ben contested'])
    family.approve(first)
    expect(family.glance('cy')).toEqual([])
    expect(gold(family)).toEqual([5, 0, 0])
  })

  it('pays neither of two claims made apart by itself, nor by Approve all', () => {
    const family = shared({ sharing, needsApproval: false })
    const phone = family.fork('phone')
    const claimIds = [family.claim('ada'), phone.wait(5).claim('ben')]
    family.state = stateOf([...rowsOf(family.state), ...rowsOf(phone.state)])
    family.must(approveAll, { claimIds })
    expect(queue(family)).toEqual(['ada contested', 'ben contested'])
    family.must(sendBackClaim, { claimId: claimIds[1]! })
    expect(gold(family)).toEqual([0, 0, 0])
  })

  it('returns to everyone when its claim is sent back', () => {
    const family = shared({ sharing })
    family.must(sendBackClaim, { claimId: family.claim('ada') })
    expect(EVERYONE.flatMap((id) => family.glance(id))).toEqual(Array(3).fill('Dishes: open'))
  })

  it('shows a sibling’s claim neither to a hero who is away, nor on the next day', () => {
    const family = shared({ sharing, repeat: weekly(1), miss: 'waits' })
    family.must(markSickToday, { heroId: 'cy', label: '' })
    family.claim('ada')
    expect(family.glance('cy')).toEqual([])
    expect(family.goTo('2026-09-15').glance('ben')).toEqual([])
  })

  it('keeps a hero’s pay when the Game Master credits a sibling too', () => {
    const family = shared({ sharing, needsApproval: false })
    const cell = { ...family.share('ben'), day: '2026-09-14' }
    family.claim('ada')
    family.wait(1).must(markDone, { cells: [cell] })
    expect(gold(family)).toEqual([5, 5, 0])
  })

  it('keeps a hero’s pay when it is changed to Each and a sibling claims', () => {
    const family = shared({ sharing, needsApproval: false })
    family.claim('ada')
    family.wait(1).edit({ sharing: 'each' })
    family.claim('ben')
    expect(gold(family)).toEqual([5, 5, 0])
  })
})

describe('Turns', () => {
  const sharing = 'turns'
  const turns = (family: TestFamily, last: string) =>
    daysFrom('2026-09-14', last).map((day) =>
      EVERYONE.filter((id) => family.dueDays(day, day, id).length).join(),
    )

  it('follow the schedule, whether or not anyone claims', () => {
    expect(turns(shared({ sharing }), '2026-09-18')).toEqual(['ada', 'ben', 'cy', 'ada', 'ben'])
  })

  it('leave an overdue turn with its hero', () => {
    const family = shared({ sharing, repeat: weekly(1), miss: 'waits' }).goTo('2026-09-17')
    expect(EVERYONE.map((id) => family.glance(id))).toEqual([['Dishes: overdue'], [], []])
  })

  it('pass over a hero who is away, and shift nothing after', () => {
    const family = shared({ sharing })
    family.must(markAway, anAway('2026-09-15', '2026-09-15', { heroIds: ['ben'] }))
    expect(turns(family, '2026-09-18')).toEqual(['ada', 'cy', 'cy', 'ada', 'ben'])
  })

  it('go round the others evenly from the day after a hero is archived', () => {
    const family = shared({ sharing })
    family.goTo('2026-09-15').must(archiveHero, { heroId: 'ben', archived: true })
    expect(turns(family, '2026-09-19')).toEqual(['ada', 'cy', 'ada', 'cy', 'ada', 'cy'])
  })

  it('can be swapped, one at a time, but not to a hero who is away or has no turn', () => {
    const family = aFamily({ quests: [aQuest({ sharing, heroIds: ['ada', 'ben'] })] })
    const swap = { occurrence: family.card().occurrence, fromHeroId: 'ada', heroId: 'ben' }
    expect(family.refusal(swapTurn, { ...swap, heroId: 'cy' })).toBe('not-a-turn')
    const sick = family.fork()
    sick.must(markSickToday, { heroId: 'ben', label: '' })
    expect(sick.refusal(swapTurn, swap)).toBe('hero-away')
    family.must(swapTurn, swap)
    expect(turns(family, '2026-09-16')).toEqual(['ben', 'ben', 'ada'])
  })

  it('go to the next hero after each time done, when there is no calendar to follow', () => {
    const family = shared({ sharing, repeat: { kind: 'after-done', days: 1 }, miss: 'waits' })
    family.claim('ada')
    family.goTo('2026-09-17').claim('ben')
    expect(turns(family, '2026-09-18')).toEqual(['ada', 'ben', '', '', 'cy'])
  })
})

describe('Team', () => {
  const sharing = 'team'
  const tick = (family: TestFamily, heroId: string, choreId: string, ticked = true) =>
    family.refusal(tickChore, { ...family.share(heroId), choreId, ticked })

  it('pays each hero who ticked a chore in full, by one claim that shows who did what', () => {
    const family = shared({ sharing })
    tick(family, 'ada', 'step-1')
    tick(family, 'ben', 'step-2')
    tick(family, 'ada', 'step-3')
    const claimId = family.approve(family.claim('ada'))
    expect(family.state.claim.get(claimId)?.ticked).toEqual({ ada: ['step-1', 'step-3'], ben: ['step-2'] })
    expect(gold(family)).toEqual([5, 5, 0])
    expect(EVERYONE.map((id) => family.streak(id).current)).toEqual([1, 1, 0])
  })

  it('lets nobody take or undo a teammate’s tick', () => {
    const family = shared({ sharing })
    tick(family, 'ada', 'step-1')
    expect([tick(family, 'ben', 'step-1'), tick(family, 'ben', 'step-1', false)]).toEqual(
      Array(2).fill('ticked-by-teammate'),
    )
  })

  it('pays a hero once when a teammate adds a claim', () => {
    const family = shared({ sharing })
    tick(family, 'ada', 'step-1')
    family.must(approveAll, { claimIds: [family.claim('ada'), family.claim('ben')] })
    expect(gold(family)).toEqual([5, 5, 0])
  })

  it('is sent back to the whole team, and waits for a verdict whoever claims it next', () => {
    const family = shared({ sharing, needsApproval: false })
    family.must(sendBackClaim, { claimId: family.claim('ada'), note: 'Still greasy' })
    expect(family.card('cy').sentBack?.note).toBe('Still greasy')
    family.claim('cy')
    expect(gold(family)).toEqual([0, 0, 0])
    expect(family.card('ada').takenBySibling).toBe(true)
  })
})
