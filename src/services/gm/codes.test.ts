import { describe, expect, it } from 'vitest'
import { aFamily } from '@tests/support/family'
import { codeOf } from '../hero/codes'
import { done, put } from '../outcome'
import { removeCode, setCode } from './codes'
import { archiveHero, eraseHero } from './heroes'

const pictures = ['fox', 'sun', 'frog']

describe('a picture code', () => {
  it('is set, changed and removed for one hero', () => {
    const family = aFamily()
    family.must(setCode, { heroId: 'ada', pictures })
    expect([codeOf(family.state, 'ada'), codeOf(family.state, 'ben')]).toEqual([pictures, undefined])
    family.must(setCode, { heroId: 'ada', pictures: ['sun', 'fox', 'frog'] })
    expect(codeOf(family.state, 'ada')).toEqual(['sun', 'fox', 'frog'])
    family.must(removeCode, { heroId: 'ada' })
    expect(family.state.code.size).toBe(0)
    expect(family.act(removeCode, { heroId: 'ada' })).toMatchObject({ ok: true, changes: [] })
  })

  const UNUSABLE = [
    [[]],
    [['fox', 'sun']],
    [['fox', 'sun', 'frog', 'rocket']],
    [['fox', 'fox', 'sun']],
    [['fox', 'sun', 'hovercraft']],
  ]

  it.each(UNUSABLE)('can’t be set to %j', (pictures) => {
    expect(aFamily().refusal(setCode, { heroId: 'ada', pictures })).toBe('invalid')
  })

  it.each(UNUSABLE)('locks nobody out when it was saved as %j', (pictures) => {
    const family = aFamily()
    family.must(() => done([put({ kind: 'code', id: 'ada', heroId: 'ada', pictures })]), null)
    expect(codeOf(family.state, 'ada')).toBeUndefined()
  })

  it('needs a hero who plays, and is erased with them', () => {
    const family = aFamily()
    family.must(setCode, { heroId: 'ada', pictures })
    family.must(archiveHero, { heroId: 'ada', archived: true })
    expect(family.refusal(setCode, { heroId: 'ada', pictures })).toBe('no-such-hero')
    family.must(eraseHero, { heroId: 'ada' })
    expect(family.state.code.size).toBe(0)
  })
})
