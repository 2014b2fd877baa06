import { describe, expect, it } from 'vitest'
import { BEASTS } from '@/content/beasts'
import { aQuest, type QuestWish, weekly } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { eventIn } from '../events'
import { addQuests, archiveBeast, archiveQuest, saveBeast, saveQuest } from './compendium'

const familyWith = (wish: QuestWish = {}) => aFamily({ quests: [aQuest(wish)] })
const archive = (family: TestFamily, archived = true) =>
  family.must(archiveQuest, { questId: family.quest().questId, archived })

describe('editing a quest', () => {
  it('changes today’s occurrence only for those who have not claimed it', () => {
    const family = familyWith({ heroIds: ['ada', 'ben'] })
    family.claim('ada')
    family.edit({ reward: { xp: 1, gp: 1, ap: 1 } })
    expect([family.card('ada').reward.gp, family.card('ben').reward.gp]).toEqual([5, 1])
    expect(family.glance('ada')).toEqual(['Dishes: waiting'])
  })

  it('keeps an overdue occurrence, but not for a hero who joins later', () => {
    const family = familyWith({ repeat: weekly(1), miss: 'waits' })
    family.goTo('2026-09-16').edit({ heroIds: ['ada', 'ben'] })
    expect([family.glance('ada'), family.glance('ben')]).toEqual([['Dishes: overdue'], []])
  })

  it('does not bring back an occurrence that had lapsed', () => {
    const family = familyWith()
    family.goTo('2026-09-16').edit({ repeat: weekly(6), miss: 'waits' })
    expect(family.glance()).toEqual([])
  })

  it('leaves today in the streak when it was already claimed', () => {
    const family = familyWith()
    family.claim()
    family.edit({ repeat: weekly(6) })
    expect(family.goTo('2026-09-16').streak().current).toBe(1)
  })

  it('is refused for a quest or a hero that is not there, and one bad quest stops a batch', () => {
    const family = aFamily()
    expect(family.refusal(saveQuest, { questId: 'gone', plan: aQuest() })).toBe('no-such-quest')
    expect(family.refusal(saveQuest, { plan: aQuest({ heroIds: ['nobody'] }) })).toBe('no-such-hero')
    expect(family.refusal(addQuests, { plans: [aQuest(), aQuest({ title: '' })] })).toBe('title: required')
  })
})

describe('archiving a quest', () => {
  it('stops it from today, and it comes back with no misses from the time between', () => {
    const family = familyWith({ repeat: weekly(1), miss: 'waits' })
    family.claim()
    archive(family.goTo('2026-09-21'))
    expect(family.glance()).toEqual([])
    archive(family.goTo('2026-09-30'), false)
    expect([family.glance(), family.streak().current]).toEqual([[], 1])
    expect(family.goTo('2026-10-05').glance()).toEqual(['Dishes: open'])
  })

  it('keeps today’s claim: its card, its verdict and its day in the streak', () => {
    const family = familyWith({ repeat: { kind: 'once', dated: true } })
    const claimId = family.claim()
    archive(family)
    family.approve(claimId)
    expect([family.glance(), family.balance().gp, family.streak().current]).toEqual([['Dishes: done'], 5, 1])
  })
})

describe('a family’s own beast', () => {
  it('needs a name, and is edited and archived under one id', () => {
    const family = aFamily()
    const look = BEASTS.snoozle
    expect(family.refusal(saveBeast, { name: ' ', look })).toBe('name: required')
    const beastId = eventIn(family.must(saveBeast, { name: 'Grub', look }), 'saved')!.id
    family.must(saveBeast, { beastId, name: ' Grubby ', look })
    family.must(archiveBeast, { beastId, archived: true })
    expect([...family.state.beast.values()]).toMatchObject([{ id: beastId, name: 'Grubby', archived: true }])
  })
})
