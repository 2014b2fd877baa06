import { describe, expect, it } from 'vitest'
import { aQuest } from '@tests/support/builders'
import { aFamily, type TestFamily } from '@tests/support/family'
import { grant } from '../gm/grants'
import { approveClaim, undoVerdicts } from '../gm/verdicts'
import { markNewsSeen, newsOf } from './news'

const news = (family: TestFamily, heroId = 'ada') => newsOf(family.state, heroId, family.today)
const NONE = { tidings: [], newLevel: null }

function see(family: TestFamily, { tidings, newLevel } = news(family)): void {
  family.must(markNewsSeen, { heroId: 'ada', ids: tidings.map(({ id }) => id), level: newLevel })
}

describe('news', () => {
  it('lists every approval and gift since the hero last looked, and no take', () => {
    const family = aFamily({ quests: [aQuest()] })
    const [first = '', second = ''] = family.claimOn(['2026-09-14', '2026-09-15'])
    expect(news(family)).toEqual(NONE)
    family.must(approveClaim, { claimId: first, note: 'Spotless!' })
    family.wait(1).approve(second)
    for (const direction of ['give', 'take'] as const) {
      family
        .wait(1)
        .must(grant, { heroId: 'ada', direction, reward: { xp: 0, gp: 3, ap: 0 }, reason: direction })
    }
    expect(news(family).tidings.map(({ reward, note }) => [reward.gp, note])).toEqual([
      [5, 'Spotless!'],
      [5, ''],
      [3, 'give'],
    ])
    expect(news(family, 'ben')).toEqual(NONE)
  })

  it('is told once, with its new level, even if the approval is undone and given again', () => {
    const family = aFamily({ quests: [aQuest({ reward: { xp: 300, gp: 0, ap: 0 } })] })
    const claimId = family.approve(family.claim())
    expect(news(family).newLevel).toBe(3)
    see(family)
    family.wait(1).must(undoVerdicts, { claimIds: [claimId] })
    family.approve(claimId)
    expect(news(family)).toEqual(NONE)
    see(family.goTo('2026-09-25'))
    expect([news(family), family.state.seen.get('ada')?.ids]).toEqual([NONE, []])
  })

  it('is not told when its approval was undone first', () => {
    const family = aFamily({ quests: [aQuest()] })
    family.must(undoVerdicts, { claimIds: [family.approve(family.claim())] })
    expect(news(family)).toEqual(NONE)
  })

  it('that arrives during a celebration gets its own, however long that stays open', () => {
    const family = aFamily({ quests: [aQuest()] })
    const [first = '', second = ''] = family.claimOn(['2026-09-14', '2026-09-15'])
    family.approve(first)
    const shown = news(family)
    family.approve(second)
    see(family.goTo('2026-09-25'), shown)
    expect(news(family).tidings.map(({ id }) => id)).toEqual([second])
  })
})
