import { describe, expect, it } from 'vitest'
import { unlockTool } from '@/services/gm/gear'
import { acceptClock, markClaimsFromTheFuture } from '@/services/gm/settings'
import { flagsOf } from '@/services/quests/claimFacts'
import { expectPaidOnce } from '../strain/audit'
import { Promises } from '../strain/Promises'
import { aQuest } from '../support/builders'
import { Dice } from '../support/dice'
import { aFamily } from '../support/family'
import { buyTreat, stockTreat } from '../support/gold'
import { corrupt, lose, updatesOf } from './support/damage'
import { aTab, type Tab, wholeState } from './support/tab'

/** In mid-November, with two closed months. Ada has earned 30 gold and spent 5. */
async function aPlayedFamily(): Promise<Tab> {
  const tab = await aTab()
  await tab.liveThrough(['2026-09-14', '2026-09-30', '2026-10-01', '2026-10-20'])
  await tab.commit((family) => (stockTreat(family), buyTreat(family)))
  await tab.commit((family) => family.must(unlockTool, { heroId: 'ada', name: 'Ice Wand', unlocked: true }))
  await tab.liveThrough(['2026-11-17', '2026-11-18'])
  await tab.relaunch()
  return tab
}

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'damage to any one document keeps the balance, with seed %i',
  async (seed) => {
    const dice = new Dice(seed)
    const tab = await aPlayedFamily()
    const { doc } = dice.pick((await updatesOf()).filter(({ doc }) => !doc.includes('/summary/')))
    await tab.relaunch(() => dice.pick([corrupt, lose])(doc))
    await tab.vault.openHistory('2026-09')
    expect([tab.family.balance(), tab.mishaps], doc).toEqual([{ xp: 120, gp: 25, ap: 60 }, ['repaired']])

    await tab.liveThrough(['2026-11-19'])
    await tab.relaunch()
    expect([tab.family.balance(), tab.mishaps], doc).toEqual([{ xp: 140, gp: 30, ap: 70 }, ['repaired']])
  },
)

it('a hero’s lost document is noticed, and their tools come back from the snapshot', async () => {
  const tab = await aPlayedFamily()
  await tab.relaunch(() => lose('live/hero/ada'))
  expect([[...tab.family.state.unlock.keys()], tab.mishaps]).toEqual([['ada/ice-wand'], ['repaired']])
})

it.each(['relaunch', 'stay open'])('a year ahead and back loses nothing and pays once: %s', async (how) => {
  const tab = await aPlayedFamily()
  const jumpTo = (day: string) =>
    how === 'relaunch' ? tab.goTo(day).relaunch() : tab.goTo(day).vault.reload()

  await jumpTo('2027-11-18')
  await tab.liveThrough(['2027-11-18'])
  await tab.commit((family) => family.claim('ben'))
  expect([tab.record?.closedThrough, tab.family.balance().gp]).toEqual(['2027-10', 30])

  await jumpTo('2026-11-19')
  await tab.commit((family) => (family.must(markClaimsFromTheFuture, null), family.must(acceptClock, null)))
  await tab.liveThrough(['2026-11-19'])
  expect([tab.record?.closedThrough, tab.family.balance().gp]).toEqual(['2026-10', 35])

  await jumpTo('2027-11-18')
  const { family } = tab
  expect([family.glance('ada'), family.balance().gp]).toEqual([['Dishes: done'], 35])
  expect(flagsOf(family.state, family.card('ben').claim!, family.today)).toEqual(['clock-ahead'])
  expectPaidOnce(family.state, wholeState(await tab.documents()), family.today)
  expect(tab.mishaps).toEqual([])
})

describe('the checks of `npm run strain`', () => {
  const before = aFamily({ quests: [aQuest()] })
  const after = before.fork()
  const claim = `claim/${after.approve(after.claim())}`

  it.each([
    ['is missing', 1, before],
    ['is older than was confirmed', 2, after],
    ['is back after it was removed', 0, after],
  ])('notice a row that %s', (_, writes, family) => {
    const promises = new Promises()
    promises.hear({ confirmed: { [claim]: writes } })
    expect(promises.brokenIn(family.state)).toEqual([claim])
  })

  it('notice pay that no row accounts for', () => {
    expect(() => expectPaidOnce(after.state, after.state, after.today)).not.toThrow()
    expect(() => expectPaidOnce(after.state, before.state, after.today)).toThrow()
  })
})
