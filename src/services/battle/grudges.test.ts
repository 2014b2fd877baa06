import { describe, expect, it } from 'vitest'
import { STARS } from '@/model/terms'
import { aFight } from '@tests/support/fights'
import { runAway, startFight } from './fight'
import { attackOf, grudgesOf } from './grudges'

describe('a beast’s attack', () => {
  it('is 4 + 2 × stars, and a quarter more for each grudge, rounded down', () => {
    expect(STARS.map((stars) => attackOf(stars, 0))).toEqual([6, 8, 10, 12, 14])
    expect([1, 2, 3].map((grudges) => attackOf(3, grudges))).toEqual([12, 15, 17])
  })
})

describe('grudge marks', () => {
  it('grow with each run, to three at most', () => {
    const family = aFight()
    const runs = [1, 2, 3, 4].flatMap(() => {
      family.must(startFight, family.share())
      return family.must(runAway, { heroId: 'ada' })
    })
    expect(runs).toMatchObject([
      { damage: 8, grudges: 1 },
      { damage: 10, grudges: 2 },
      { damage: 12, grudges: 3 },
      { damage: 14, grudges: 3 },
    ])
  })

  it('are one hero’s, and last until that hero claims', () => {
    const family = aFight({ heroIds: ['ada', 'ben'] })
    const marks = () => ['ada', 'ben'].map((id) => grudgesOf(family.state, id, family.quest()))
    family.must(runAway, { heroId: 'ada' })
    family.goTo('2026-09-15').claim('ben')
    expect(marks()).toEqual([1, 0])
    family.claim('ada')
    expect(marks()).toEqual([0, 0])
  })
})
