import { expect, it } from 'vitest'
import { daysFrom } from '@/services/calendar/days'
import { beatenBosses } from '@/services/fame/boss'
import { changeBoss } from '@/services/fame/bossSettings'
import { collectFame } from '@/services/fame/collecting'
import { measuresOf } from '@/services/fame/measures'
import { givePrize } from '@/services/fame/prizes'
import { aQuest } from '../support/builders'
import { aTab, snapshotState, type Tab } from './support/tab'

const WEEK = '2026-09-28'

/** The boss of a week that began in September is beaten, and September is about to close. */
async function afterAWin(): Promise<Tab> {
  const garden = aQuest({ title: 'Garden', heroIds: ['ben'], repeat: { kind: 'bounty', perDay: 1 } })
  const tab = await aTab({ quests: [aQuest(), garden] })
  await tab.commit((family) => family.must(changeBoss, { prize: 'Pizza' }))
  await tab.liveThrough(daysFrom(WEEK, '2026-10-03'))
  return tab
}

const beaten = ({ family: { state, today } }: Tab) => beatenBosses(state, today)

it('last week’s boss is known once its month is opened again, and its prize is kept', async () => {
  const tab = await afterAWin()
  await tab.goTo('2026-10-09').relaunch()
  expect([tab.record?.closedThrough, beaten(tab)]).toEqual(['2026-09', []])
  await tab.vault.openHistory('2026-09')
  await tab.commit((family) => family.must(givePrize, { week: WEEK }))
  await tab.relaunch()
  await tab.vault.openHistory('2026-09')
  expect(beaten(tab)).toMatchObject([{ fellOn: '2026-10-03', isPrizeGiven: true }])
})

it('a win that one hero has celebrated is a sibling’s too after its month has closed, and counts once', async () => {
  const tab = await afterAWin()
  await tab.commit((family) => family.must(collectFame, { heroId: 'ada' }))
  await tab.goTo('2026-10-09').relaunch()
  for (const heroId of ['ada', 'ben', 'ben'])
    await tab.commit((family) => family.must(collectFame, { heroId }))
  await tab.goTo('2027-01-20').relaunch()
  tab.vault.flushSnapshot()
  for (const state of [tab.family.state, snapshotState()]) {
    expect(['ada', 'ben', 'cy'].map((id) => measuresOf(state, id, '2027-01-20').bosses)).toEqual([
      1,
      1,
      undefined,
    ])
    expect(state.badge.get('ben/first-boss')?.day).toBe('2026-10-09')
  }
  expect(tab.mishaps).toEqual([])
})
