import { describe, expect, it } from 'vitest'
import { rowsOf } from '@/model/state'
import { aHero, aQuest, EVERYONE, weekly } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { givePower } from '@tests/support/powerBuilders'
import { startFight } from '../battle/fight'
import { activeHeroes, ageOf, allHeroes } from '../hero/roster'
import { castPower } from '../powers/AbilityService'
import { tickChore } from '../quests/claims'
import { waitingClaims } from './approvals'
import { markSickToday } from './away'
import { grant } from './grants'
import { addHero, archiveHero, editHero, eraseHero, type HeroPlan } from './heroes'
import { changeSettings } from './settings'
import { approveClaim, undoVerdicts } from './verdicts'

const archive = (family: TestFamily, archived = true) => family.must(archiveHero, { heroId: 'ada', archived })
const gift = { heroId: 'ada', direction: 'give', reward: { xp: 0, gp: 1, ap: 0 }, reason: 'For Ada' } as const

function erase(family: TestFamily): void {
  archive(family)
  family.must(eraseHero, { heroId: 'ada' })
}

describe('a hero', () => {
  it('starts last in order, with full HP and MP and no tools', () => {
    const family = aFamily()
    family.must(addHero, { id: 'dee', plan: aHero({ name: ' Dee ', heroClass: 'healer' }) })
    expect(activeHeroes(family.state).map(({ name }) => name)).toEqual(['Ada', 'Ben', 'Cy', 'Dee'])
    expect(family.condition('dee')).toMatchObject({ level: 1, hp: 45, mp: 30 })
    expect(family.state.kit.get('dee')?.unlockedItems).toEqual([])
  })

  it.each<[string, Partial<HeroPlan>]>([
    ['name: required', { name: ' ' }],
    ['name: too-long', { name: 'x'.repeat(41) }],
    ['name: name-taken', { name: ' BEN ' }],
    ['age: whole-number', { name: 'Dee', age: NaN }],
  ])('is refused with %s', (refusal, plan) => {
    expect(aFamily().refusal(addHero, { plan: aHero(plan) })).toBe(refusal)
    expect(aFamily().refusal(editHero, { heroId: 'ada', plan: aHero(plan) })).toBe(refusal)
  })

  it('grows a year older each year, whatever else is edited', () => {
    const family = aFamily()
    family.goTo('2027-03-01').must(editHero, { heroId: 'ada', plan: aHero({ heroClass: 'mage' }) })
    const { hero, hp } = family.condition()
    expect([ageOf(hero, '2027-09-13'), ageOf(hero, '2027-09-14'), hp]).toEqual([8, 9, 35])
  })
})

describe('archiving a hero', () => {
  it('ends their fight, and they come back with their pay and their streak', () => {
    const family = aFamily({ quests: [aQuest()] })
    family.approve(family.claim())
    family.goTo('2026-09-15').must(startFight, family.share())
    archive(family)
    expect([family.state.fight.size, activeHeroes(family.state).length]).toEqual([0, 2])
    archive(family.goTo('2026-09-25'), false)
    expect([family.glance(), family.balance().gp, family.streak().current]).toEqual([['Dishes: open'], 5, 1])
  })

  it('makes no miss of a free day earlier in the week', () => {
    const family = aFamily({ quests: [aQuest({ repeat: { kind: 'per-week', times: 3 } })] })
    archive(family.goTo('2026-09-15'))
    expect(family.dueDays('2026-09-14', '2026-09-20')).toEqual([])
  })
})

describe.each([
  ['archiving', archive],
  ['erasing', erase],
])('%s a hero whose shared claim still waits', (_, remove) => {
  it('does not break a sibling’s streak', () => {
    const family = aFamily({ quests: [aQuest({ sharing: 'first-come', heroIds: EVERYONE })] })
    family.claim('ben')
    family.goTo('2026-09-15').claim('ada')
    remove(family.goTo('2026-09-16'))
    expect(family.streak('ben').current).toBe(1)
  })
})

describe('erasing a hero', () => {
  it('needs them archived first, and is for good', () => {
    const family = aFamily()
    expect(family.refusal(eraseHero, { heroId: 'ada' })).toBe('not-archived')
    erase(family)
    expect(family.refusal(archiveHero, { heroId: 'ada', archived: false })).toBe('no-such-hero')
    expect(family.refusal(grant, gift)).toBe('no-such-hero')
    expect(allHeroes(family.state).map(({ id }) => id)).toEqual(['ben', 'cy'])
  })

  it('leaves no word about them, and all of a teammate’s pay', () => {
    const family = aFamily({
      quests: [aQuest({ sharing: 'team', heroIds: EVERYONE }), aQuest({ title: 'Room' })],
    })
    family.must(tickChore, { ...family.share('ben'), choreId: 'step-1', ticked: true })
    for (const title of ['Dishes', 'Room'])
      family.must(approveClaim, { claimId: family.claim('ada', title), note: 'Go Ada' })
    family.must(grant, gift)
    family.must(markSickToday, { heroId: 'ada', label: 'Ada has flu' })
    erase(family)
    expect(JSON.stringify(rowsOf(family.state))).not.toContain('Ada')
    expect([family.state.claim.size, family.balance('ben').gp]).toEqual([1, 5])
  })

  it('leaves a teammate the pay of a claim made in their Trusted Hour', () => {
    const family = aFamily({ quests: [aQuest({ sharing: 'team', heroIds: EVERYONE })] })
    family.must(changeSettings, { trustedHour: true })
    family.must(castPower, { heroId: 'ada', powerId: givePower(family, { boardEffect: 'trusted-hour' }) })
    family.must(tickChore, { ...family.share('ben'), choreId: 'step-1', ticked: true })
    family.claim()
    erase(family)
    expect([family.state.cast.size, family.balance('ben').gp]).toEqual([0, 5])
  })

  it('leaves no nameless claim to judge, and today’s quest to the others', () => {
    const family = aFamily({
      quests: [aQuest({ sharing: 'first-come', heroIds: EVERYONE, repeat: weekly(1, 2) })],
    })
    for (const claimId of family.claimOn(['2026-09-14', '2026-09-15'])) {
      family.must(undoVerdicts, { claimIds: [family.approve(claimId)] })
    }
    erase(family)
    expect([waitingClaims(family.state, family.today), family.glance('ben')]).toEqual([[], ['Dishes: open']])
  })
})
