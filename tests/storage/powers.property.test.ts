import fc from 'fast-check'
import { expect, it } from 'vitest'
import { BOARD_EFFECTS } from '@/model/terms'
import { DAY_MS, MINUTE } from '@/services/calendar/days'
import { changeSettings } from '@/services/gm/settings'
import { aQuest, EVERYONE, mixedQuests, weekly } from '../support/builders'
import type { ActionName } from '../support/moves'
import { givePower } from '../support/powerBuilders'
import { playStep, type Step } from './support/lives'
import { runs } from './support/runs'
import { aTab, snapshotState, wholeState } from './support/tab'
import { viewOf } from './support/view'

const PLAY = ['castPower', 'claimQuest'] as const
const ADULT = ['sendBackClaim', 'excuse', 'markSickToday', 'swapTurn', 'saveQuest', 'startFight'] as const

const moveOf = (names: readonly (ActionName | 'goodDay')[]) =>
  fc.noShrink(fc.record({ name: fc.constantFrom(...names), seed: fc.nat() }) as fc.Arbitrary<Step>)
const waitOf = (...spans: number[]) => fc.constantFrom(...spans).map((ms): Step => ({ name: 'wait', ms }))

/** Random life casts too seldom to meet a month's end, so this one does little else, just before midnight. */
const castingLife = fc.noBias(
  fc.array(
    fc.oneof(
      { weight: 14, arbitrary: moveOf(PLAY) },
      { weight: 4, arbitrary: moveOf([...ADULT, 'goodDay']) },
      { weight: 3, arbitrary: waitOf(20 * MINUTE, DAY_MS - 20 * MINUTE, DAY_MS) },
    ),
    { minLength: 60, maxLength: 60 },
  ),
)

it('summaries and the snapshot show what casts did, over the end of a month', async () => {
  const quests = [...mixedQuests(), aQuest({ title: 'Bins', repeat: weekly(3), heroIds: EVERYONE })]
  const reached = { delays: 0, trusted: 0 }
  const property = fc.asyncProperty(castingLife, async (steps) => {
    const tab = await aTab({ at: '2026-09-28 23:50', quests })
    const closing: Step[] = [9, 31].map((days) => ({ name: 'wait', ms: days * DAY_MS }))
    try {
      await tab.commit((family) => {
        family.must(changeSettings, { trustedHour: true })
        for (const boardEffect of BOARD_EFFECTS)
          givePower(family, { name: boardEffect, boardEffect, mp: 0, heroIds: EVERYONE })
      })
      for (const step of [...steps, ...closing]) {
        if (step.name !== 'wait') {
          await tab.commit((family) => playStep(family, step))
          continue
        }
        tab.vault.flushSnapshot()
        const whole = wholeState(await tab.documents())
        for (const at of [tab.at, tab.at + DAY_MS]) {
          expect(viewOf(snapshotState(), at), 'from the snapshot').toEqual(viewOf(whole, at))
        }
        await tab.relaunch(() => (tab.at += step.ms))
        expect(viewOf(tab.family.state, tab.at), 'from summaries').toEqual(viewOf(whole, tab.at))
      }
      const { cast, claim } = wholeState(await tab.documents())
      reached.delays += [...cast.values()].filter(({ to }) => to).length
      reached.trusted += [...claim.values()].filter((each) => each.cast).length
    } finally {
      await tab.vault.close()
    }
  })
  await fc.assert(property, runs(4))
  expect(Math.min(reached.delays, reached.trusted)).toBeGreaterThan(10)
}, 600_000)
