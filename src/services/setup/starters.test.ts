import { describe, expect, it } from 'vitest'
import { found } from '@tests/support/family'
import { LIBRARY } from '@/content/library'
import { i18n, loadWords } from '@/locales'
import { checkPlan } from '../quests/questPlan'
import { pickedPlans, starterPlan, suggestedFor } from './starters'

await loadWords('library')
const { t } = i18n.global
const TODAY = '2027-01-04'
const starter = (id: string) => found(LIBRARY.find((each) => each.id === id))
const suggested = (age: number) => suggestedFor(age).map(({ id }) => id)

describe('starter quests', () => {
  it('all make plans that the quest editor would accept', () => {
    expect(LIBRARY.flatMap((each) => checkPlan(starterPlan(each, ['ada'], TODAY, t)))).toEqual([])
  })

  it('take their words, their stars’ reward and what a miss does', () => {
    const plan = starterPlan(starter('tidy-your-room'), ['ada'], TODAY, t)
    expect(plan).toMatchObject({ title: 'Tidy your room', reward: { xp: 30, gp: 8, ap: 15 }, miss: 'waits' })
    expect(plan.schedule.start).toBe(TODAY)
    expect(starterPlan(starter('brush-your-teeth'), ['ada'], TODAY, t).chores[0]?.title).toBe(
      'Brush for two minutes',
    )
  })

  it('are suggested four at a time under seven, and six at any later age', () => {
    for (let age = 2; age <= 99; age++) expect(suggested(age), `age ${age}`).toHaveLength(age < 7 ? 4 : 6)
    expect(suggested(2)).toContain('get-dressed')
    expect(suggested(40)).toContain('do-your-homework')
  })

  it('become one quest when siblings pick the same, and are shared only then', () => {
    const heroes = [
      { id: 'ada', starterIds: ['set-the-table', 'vacuum'] },
      { id: 'ben', starterIds: ['set-the-table'] },
    ]
    expect(pickedPlans(heroes, TODAY, t)).toMatchObject([
      { title: 'Set the table', heroIds: ['ada', 'ben'], sharing: 'turns' },
      { heroIds: ['ada'], sharing: 'each' },
    ])
  })
})
