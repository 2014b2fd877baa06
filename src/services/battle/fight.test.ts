import { describe, expect, it } from 'vitest'
import { applyChanges } from '@/model/state'
import { aHero, aQuest, EVERYONE, steps } from '@tests/support/builders'
import type { TestFamily } from '@tests/support/family'
import { aFight, fightOf, hit } from '@tests/support/fights'
import { waitingClaims } from '../gm/approvals'
import { markSickToday } from '../gm/away'
import { excuse, markDone } from '../gm/catchUp'
import { addQuests, archiveQuest } from '../gm/compendium'
import { editHero } from '../gm/heroes'
import { sendBackClaim } from '../gm/verdicts'
import { put } from '../outcome'
import { claimQuest, takeBackClaim, tickChore } from '../quests/claims'
import { closeFight, finishFight, isNewlyEdited, runAway, startFight, tickInFight } from './fight'

const ADA = { heroId: 'ada' }
const claimIdOf = (family: TestFamily) => family.card().claim!.id
const cells = (family: TestFamily) => ({ cells: [{ ...family.share(), day: family.today }] })

/** With 20 HP and no MP, so that every gain shows. */
function drained(family: TestFamily): TestFamily {
  family.state = applyChanges(family.state, [put({ ...family.condition().vitals, hp: 20, mp: 0 })], 'test')
  return family
}

describe('a hit', () => {
  it('adds the chore’s minutes and MP once, however often it is ticked', () => {
    const family = drained(aFight())
    expect(hit(family.wait(2), 1)).toEqual([{ type: 'hit', choreId: 'step-1', minutes: 5, hp: 0, mp: 1 }])
    hit(family, 1, false)
    expect(hit(family, 1)).toMatchObject([{ minutes: 0, mp: 0 }])
    expect([fightOf(family), family.condition().mp]).toEqual(['20 HP, 13 min', 1])
  })

  it('never takes MP past its maximum', () => {
    expect(hit(aFight(), 1)).toMatchObject([{ mp: 0 }])
  })

  it('on the card gives nothing, and the fight can still be finished', () => {
    const family = drained(aFight())
    expect(family.refusal(finishFight, ADA)).toBe('chores-left')
    for (const { id } of steps(3)) family.must(tickChore, { ...family.share(), choreId: id, ticked: true })
    expect([fightOf(family), family.condition().mp]).toEqual(['20 HP, 10 min', 0])
    expect(family.must(finishFight, ADA).map(({ type }) => type)).toEqual(['won', 'claimed'])
  })
})

describe('winning', () => {
  it('comes with the last chore, and makes a claim that pays as "I did it" does', () => {
    const family = aFight()
    for (const step of [3, 1, 2]) hit(family.wait(2), step)
    expect(fightOf(family)).toBe('60 HP, no fight')
    expect(waitingClaims(family.state, family.today)).toMatchObject([
      { tookMinutes: 6, reward: { xp: 20, gp: 5, ap: 10 } },
    ])
  })

  it.each([
    ['warrior', 6, 0],
    ['ranger', 2, 1],
    ['healer', 6, 0],
    ['mage', 0, 4],
  ] as const)('gives a %s %i HP and %i MP', (heroClass, hp, mp) => {
    expect(hit(drained(aFight({ chores: steps(1) }, { heroClass })), 1)).toContainEqual({
      type: 'won',
      hp,
      mp,
    })
  })

  it('gives nothing more after the claim is taken back', () => {
    const family = drained(aFight({ chores: steps(1) }))
    hit(family, 1)
    family.must(takeBackClaim, { ...ADA, claimId: claimIdOf(family) })
    family.must(startFight, family.share())
    family.must(finishFight, ADA)
    expect(family.condition()).toMatchObject({ hp: 26, mp: 1 })
  })

  it('takes every chore again after a send-back, with no second gains', () => {
    const family = drained(aFight({ chores: steps(2) }))
    for (const step of [1, 2]) hit(family, step)
    family.must(sendBackClaim, { claimId: claimIdOf(family) })
    family.must(startFight, family.share())
    hit(family, 2)
    expect(fightOf(family)).toBe('26 HP, 10 min')
    hit(family, 1)
    expect([fightOf(family), family.condition().mp]).toEqual(['26 HP, no fight', 2])
  })
})

describe('a fight', () => {
  it('is one at a time, and starting it again does not refill its clock', () => {
    const family = aFight().wait(4)
    family.must(addQuests, { plans: [aQuest({ title: 'Room' })] })
    expect(family.refusal(startFight, family.share('ada', 'Room'))).toBe('in-a-fight')
    family.must(startFight, family.share('ada', 'Dishes'))
    family.claim('ada', 'Room')
    expect(fightOf(family)).toBe('60 HP, 6 min')
  })

  it('ends with "I did it", keeping the strikes so far', () => {
    const family = aFight().wait(11)
    family.claim()
    expect(fightOf(family.wait(60))).toBe('52 HP, no fight')
  })

  it('ends in a faint at 0 HP, which loses nothing and leaves the quest to be claimed', () => {
    const family = aFight({ stars: 5, chores: steps(2) }, { heroClass: 'mage' })
    hit(family, 1)
    expect(fightOf(family.wait(35))).toBe('0 HP, fainted')
    expect(family.refusal(tickInFight, { ...ADA, choreId: 'step-2', ticked: true })).toBe('no-fight')
    family.must(closeFight, ADA)
    expect(family.refusal(startFight, family.share())).toBe('needs-rest')
    family.must(claimQuest, family.share())
    expect(family.card().claim?.ticked).toEqual({ ada: ['step-1'] })
  })

  it('can be run from, for a parting strike and a grudge, and its chores stay finished', () => {
    const family = aFight({ chores: steps(2) })
    hit(family, 1)
    expect(family.must(runAway, ADA)).toEqual([{ type: 'ran', damage: 8, grudges: 1, fainted: false }])
    expect([family.refusal(runAway, ADA), family.glance()]).toEqual(['no-fight', ['Dishes: open']])
    family.must(startFight, family.share())
    expect(hit(family, 2).map(({ type }) => type)).toEqual(['hit', 'won', 'claimed'])
  })

  it('can end in a faint from the parting strike', () => {
    expect(drained(aFight()).wait(20).must(runAway, ADA)).toMatchObject([{ damage: 4, fainted: true }])
  })

  it('is one beast for a team', () => {
    const family = aFight({ sharing: 'team', heroIds: EVERYONE, chores: steps(2), needsApproval: false })
    family.must(startFight, family.share('ben'))
    hit(family, 1)
    hit(family, 2, true, 'ben')
    expect([fightOf(family), EVERYONE.map((id) => family.balance(id).gp)]).toEqual([
      '60 HP, claimed',
      [5, 5, 0],
    ])
  })
})

describe('calm mode', () => {
  it('has no clock and no strikes, not even a parting one', () => {
    const family = aFight({}, { calm: true })
    expect(hit(family.wait(90), 1)).toMatchObject([{ minutes: 0 }])
    family.must(runAway, ADA)
    expect(fightOf(family)).toBe('60 HP, no fight')
  })

  it('stops a fight’s clock when it is turned on', () => {
    const family = aFight()
    family.must(editHero, { ...ADA, plan: aHero({ calm: true }) })
    expect(family.wait(90).condition()).toMatchObject({ hp: 60, battle: { fight: { calm: true } } })
  })
})

describe('a change from outside', () => {
  it.each<[string, string, (family: TestFamily) => unknown]>([
    [
      'archiving the quest',
      'called-off',
      (family) => family.must(archiveQuest, { questId: family.quest().questId, archived: true }),
    ],
    ['taking the hero off it', 'called-off', (family) => family.edit({ heroIds: ['ben'] })],
    ['an excuse', 'called-off', (family) => family.must(excuse, cells(family))],
    ['a sick day', 'called-off', (family) => family.must(markSickToday, { ...ADA, label: '' })],
    ['marking it done', 'claimed', (family) => family.must(markDone, cells(family))],
    ['a sibling’s claim', 'taken', (family) => family.claim('ben')],
  ])('such as %s ends the fight with no harm', (_, why, change) => {
    const family = aFight({ sharing: 'first-come', heroIds: EVERYONE })
    change(family.wait(5))
    expect(fightOf(family.wait(60))).toBe(`60 HP, ${why}`)
    family.must(closeFight, ADA)
    expect([fightOf(family), family.state.grudge.size]).toEqual(['60 HP, no fight', 0])
  })

  it('is told to the hero until their next step', () => {
    const family = aFight()
    const isTold = () => isNewlyEdited(family.state, family.wait(1).condition())
    expect(isTold()).toBe(false)
    family.edit({ chores: steps(4) })
    expect(isTold()).toBe(true)
    hit(family, 1)
    expect(isTold()).toBe(false)
  })

  it('to the chores keeps the ticks, the clock and the attack', () => {
    const family = aFight()
    hit(family, 1)
    family.edit({ chores: steps(2), stars: 5, fightMinutes: 1 })
    expect(fightOf(family.wait(16))).toBe('52 HP, 9 min')
    expect(hit(family, 2).map(({ type }) => type)).toContain('won')
  })
})
