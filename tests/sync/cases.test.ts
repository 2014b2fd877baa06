import { describe, expect, it, vi } from 'vitest'
import { waitingClaims } from '@/services/gm/approvals'
import { addQuests } from '@/services/gm/compendium'
import { addHero, archiveHero, eraseHero } from '@/services/gm/heroes'
import { answerStray, openStrays } from '@/services/gm/strays'
import { sendBackClaim } from '@/services/gm/verdicts'
import { newsOf } from '@/services/hero/news'
import { statusOf } from '@/services/quests/claimFacts'
import { Line } from '@/sync/Line'
import { aServer, clientOf, heroRights, pair } from '../server/support/server'
import { aQuest, type FamilyWish } from '../support/builders'
import { found } from '../support/family'
import { aFamilyOn, allInStep, type Device, until } from './support/device'

const GOLD = aQuest().reward.gp

async function home(wish?: FamilyWish) {
  const server = await aServer()
  const phone = await aFamilyOn(server, wish)
  const tablet = await phone.invite('tablet', heroRights('ada'))
  return { server, phone, tablet }
}

/** Ada's claim waits on two Game Masters' devices, which are both offline. */
async function twoJudges() {
  const { phone, tablet } = await home()
  const laptop = await phone.invite('laptop')
  await tablet.commit((family) => family.claim())
  await allInStep(tablet, phone, laptop)
  await Promise.all([phone.goOffline(), laptop.goOffline()])
  return { phone, laptop, all: [phone, laptop, tablet], claim: found(tablet.family.card().claim) }
}

const waitingOn = ({ family }: Device) =>
  waitingClaims(family.state, family.today).map(({ claim, quest }) => `${claim.heroId}: ${quest.title}`)

describe('with a family server', () => {
  it('one claim approved on two devices, both offline, is paid once', async () => {
    const { phone, laptop, all, claim } = await twoJudges()
    for (const device of [phone, laptop]) await device.commit((family) => family.approve(claim.id))
    await allInStep(...all)
    expect(all.map(({ family }) => family.balance().gp)).toEqual([GOLD, GOLD, GOLD])
  })

  it.each([0, 1])(
    'one approves and another sends back, both offline: all show one verdict (%i)',
    async (first) => {
      const { phone, laptop, all, claim } = await twoJudges()
      await phone.commit((family) => family.approve(claim.id))
      await laptop.commit((family) => family.must(sendBackClaim, { claimId: claim.id }))
      await all[first]!.synced()
      await allInStep(...all)
      expect(all.map(({ family }) => statusOf(family.state, claim, family.today))).toEqual([
        'paid',
        'paid',
        'paid',
      ])
    },
  )

  it('claims worth 5, 10 and 15 approved while the tablet is off give 30, in one celebration', async () => {
    const quests = [5, 10, 15].map((gp) => aQuest({ title: `Worth ${gp}`, reward: { xp: 1, gp, ap: 0 } }))
    const { phone, tablet } = await home({ quests })
    await tablet.commit((family) => family.claimOn([family.today]))
    await allInStep(tablet, phone)
    await tablet.goOffline()
    for (const id of phone.family.state.claim.keys()) await phone.commit((family) => family.approve(id))
    await phone.synced()

    const shown: string[][] = []
    tablet.onChange = ({ state, today }) =>
      shown.push(newsOf(state, 'ada', today).tidings.map(({ quest }) => found(quest).title))
    await tablet.synced()
    expect(tablet.family.balance().gp).toBe(30)
    expect(shown.map((titles) => titles.sort())).toEqual([['Worth 10', 'Worth 15', 'Worth 5']])
  })

  it('a claim made offline on Monday at 20:00 that syncs on Tuesday counts for Monday', async () => {
    const { server, phone, tablet } = await home()
    await tablet.goOffline()
    await tablet.goTo('2026-09-14 20:00').commit((family) => family.claim())
    server.at = phone.goTo('2026-09-15').at
    await allInStep(tablet.goTo('2026-09-15'), phone)
    const { claim, late } = found(waitingClaims(phone.family.state, '2026-09-15')[0])
    expect([claim.day, late]).toEqual(['2026-09-14', false])
    await phone.commit((family) => family.approve(claim.id))
    await allInStep(phone, tablet)
    for (const { family } of [phone, tablet]) {
      expect([family.streak().current, family.glance()]).toEqual([1, ['Dishes: open']])
    }
  })

  it.each(['hello', 'follow', 'write', 'present'])(
    'a claim made in the middle of a sync, during "%s", is kept and sent',
    async (during) => {
      const { phone, tablet } = await home({ quests: [aQuest(), aQuest({ title: 'Room' })] })
      await tablet.goOffline()
      await tablet.commit((family) => family.claim('ada', 'Room'))
      // With other rights, the tablet takes a whole new copy.
      if (during === 'present') tablet.pairing = await pair(phone.pairing, heroRights('ada', 'ben'))
      await phone.goOffline()

      const { ask } = Line.prototype
      const spy = vi.spyOn(Line.prototype, 'ask').mockImplementation(async function (this: Line, request) {
        const answer = await ask.call(this, request)
        if (request.type !== during) return answer
        spy.mockRestore()
        await tablet.commit((family) => family.claim('ada', 'Dishes'))
        return answer
      })
      await tablet.synced()
      await allInStep(tablet, phone)
      for (const device of [phone, tablet])
        expect(waitingOn(device).sort()).toEqual(['ada: Dishes', 'ada: Room'])
    },
  )

  it('back up, rename a quest, restore, sync: the old name is everywhere', async () => {
    const { phone, tablet } = await home()
    const away = await phone.invite('away')
    const backup = await phone.documents()
    await phone.commit((family) => family.edit({ title: 'Plates' }))
    await allInStep(phone, tablet, away)
    await away.goOffline()
    expect(tablet.family.glance()).toEqual(['Plates: open'])

    await phone.vault.restore(backup)
    await until(() => expect(tablet.family.glance()).toEqual(['Dishes: open']))
    await away.commit((family) => family.edit({ title: 'Pots' }, 'Plates'))
    const all = [phone, tablet, away, await phone.invite('new')]
    await allInStep(...all)
    for (const { family } of all) expect(family.glance()).toEqual(['Dishes: open'])

    await phone.vault.undoRestore()
    await until(() => expect(tablet.family.glance()).toEqual(['Plates: open']))
  })

  describe('a restore while another device is offline with a new claim', () => {
    async function restoreAround(since: Parameters<Device['commit']>[0], title: string) {
      const { phone, tablet } = await home()
      const backup = await phone.documents()
      await phone.commit(since)
      await allInStep(phone, tablet)
      await tablet.goOffline()
      await tablet.commit((family) => family.claim('ada', title))
      await phone.vault.restore(backup)
      await phone.synced()
      await allInStep(tablet, phone)
      return { phone, tablet }
    }

    it('does not bring the old state back, and offers the Game Master the claim', async () => {
      const { phone, tablet } = await restoreAround((family) => family.edit({ title: 'Plates' }), 'Plates')
      for (const device of [phone, tablet]) {
        expect([device.family.glance(), waitingOn(device)]).toEqual([['Dishes: waiting'], ['ada: Dishes']])
      }
      await phone.commit((family) => family.approve(found(family.card().claim).id))
      await until(() => expect(tablet.family.balance().gp).toBe(GOLD))
    })

    it('offers it even when its quest is not in the backup, and pays it once', async () => {
      const plans = [aQuest({ title: 'Car', reward: { xp: 0, gp: 9, ap: 0 } })]
      const { phone, tablet } = await restoreAround((family) => family.must(addQuests, { plans }), 'Car')
      const laptop = await phone.invite('laptop')
      const strays = openStrays(phone.family.state)
      expect(strays).toMatchObject([{ heroId: 'ada', title: 'Car' }])
      expect([tablet.family.glance(), tablet.family.balance().gp]).toEqual([['Dishes: open'], 0])

      await laptop.goOffline()
      for (const device of [phone, laptop]) {
        await device.commit((family) => family.must(answerStray, { strayId: strays[0]!.id, answer: 'paid' }))
      }
      await allInStep(phone, laptop, tablet)
      expect([tablet.family.balance().gp, openStrays(phone.family.state)]).toEqual([9, []])
    })
  })
})

describe('an unsent claim whose hero leaves', () => {
  const unfiledOn = ({ status }: Device) => status.unfiled.map(({ heroId, title }) => `${heroId}: ${title}`)

  async function claimOffline() {
    const { phone, tablet } = await home()
    await tablet.goOffline()
    await tablet.commit((family) => family.claim())
    return { phone, tablet }
  }

  it('the device is shown there, and is sent once the hero is back', async () => {
    const { phone, tablet } = await claimOffline()
    const give = (heroId: string) =>
      clientOf(phone.pairing).changeDevice(tablet.pairing.deviceId, { heroes: [heroId] })
    await give('ben')
    await allInStep(tablet, phone)
    expect([unfiledOn(tablet), waitingOn(phone)]).toEqual([['ada: Dishes'], []])
    await give('ada')
    await allInStep(tablet, phone)
    expect([unfiledOn(tablet), waitingOn(phone)]).toEqual([[], ['ada: Dishes']])
  })

  it('by a restore is shown, and is sent if the restore is undone', async () => {
    const { phone } = await home()
    const backup = await phone.documents()
    await phone.commit((family) => {
      family.must(addHero, { id: 'dot', plan: { name: 'Dot', age: 6, heroClass: 'warrior', calm: false } })
      family.must(addQuests, { plans: [aQuest({ title: 'Car', heroIds: ['dot'] })] })
    })
    const shared = await (await phone.synced()).invite('shared')
    await shared.goOffline()
    await shared.commit((family) => family.claim('dot', 'Car'))
    await phone.vault.restore(backup)
    await allInStep(await phone.synced(), shared)
    expect(unfiledOn(shared)).toEqual(['dot: Car'])
    await phone.vault.undoRestore()
    await allInStep(await phone.synced(), shared)
    expect([unfiledOn(shared), waitingOn(phone)]).toEqual([[], ['dot: Car']])
  })

  it('for good is shown until it is dismissed', async () => {
    const { phone, tablet } = await claimOffline()
    await phone.commit((family) => family.must(archiveHero, { heroId: 'ada', archived: true }))
    await phone.commit((family) => family.must(eraseHero, { heroId: 'ada' }), true)
    await allInStep(await phone.synced(), tablet)
    expect([unfiledOn(tablet), waitingOn(phone)]).toEqual([['ada: Dishes'], []])
    await tablet.syncer?.forgetUnfiled()
    expect(unfiledOn(await tablet.caughtUp())).toEqual([])
  })
})
