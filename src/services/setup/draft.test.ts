import { describe, expect, it } from 'vitest'
import { aHero } from '@tests/support/builders'
import { blankHero, firstFault, type HeroDraft, pickedIds, withoutBlanks } from './draft'

const drafted = (id: string, name: string, age = 8): HeroDraft => ({
  ...blankHero(id, []),
  plan: aHero({ name, age }),
})

describe('a hero at set-up', () => {
  it('begins unlike the siblings, even after one is removed', () => {
    const second = blankHero('b', [blankHero('a', [])])
    expect([second, blankHero('c', [second])]).toMatchObject([
      { place: 1, plan: { heroClass: 'ranger' } },
      { place: 2, plan: { heroClass: 'healer' } },
    ])
  })

  it('has the suggestions for their age until a tick is changed', () => {
    expect(pickedIds(drafted('a', 'Ada', 5))).toContain('get-dressed')
    expect(pickedIds(drafted('a', 'Ada', 11))).not.toContain('get-dressed')
    expect(pickedIds({ ...drafted('a', 'Ada', 5), starterIds: [] })).toEqual([])
  })

  it('is dropped when left wholly blank, unless there is no other', () => {
    const blank = blankHero('b', [])
    const ids = (heroes: HeroDraft[]) => withoutBlanks(heroes).map(({ id }) => id)
    expect(ids([drafted('a', 'Ada'), blank, drafted('c', '', 6)])).toEqual(['a', 'c'])
    expect(ids([blank])).toEqual(['b'])
  })

  it('is at fault for taking an earlier sibling’s name', () => {
    expect(firstFault([drafted('a', 'Ada'), drafted('b', 'Ben')])).toBeUndefined()
    expect(firstFault([drafted('a', 'Ada'), drafted('b', ' ADA')])).toMatchObject({
      id: 'b',
      problems: [{ field: 'name', code: 'name-taken' }],
    })
  })
})
