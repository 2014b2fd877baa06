import { describe, expect, it } from 'vitest'
import { aTreat } from '@tests/support/builders'
import { aFamily, found } from '@tests/support/family'
import { declineWish, saveTreat } from '../gm/stall'
import { dropWish, makeWish, openWishes, wishesOf } from './wishes'

const wish = (title: string) => ({ heroId: 'ada', title, picture: 'kite' })

function wished() {
  const family = aFamily()
  family.must(makeWish, wish(' Kite '))
  return { family, wishId: found(openWishes(family.state)[0]).id }
}

describe('a wish', () => {
  it('is made once, has words, and is one of three at most', () => {
    const { family } = wished()
    expect(
      ['Kite', ' ', 'Zoo', 'Film', 'Pony'].map((title) => family.refusal(makeWish, wish(title))),
    ).toEqual(['already-wished', 'title: required', null, null, 'too-many-wishes'])
  })

  it('goes when the Game Master puts it on the stall', () => {
    const { family, wishId } = wished()
    family.must(saveTreat, { plan: aTreat({ title: 'Kite' }), wishId })
    expect(wishesOf(family.state)).toEqual([])
  })

  it('stays for its hero to see when it is declined, and only they can let it go', () => {
    const { family, wishId } = wished()
    family.must(declineWish, { wishId, declined: true })
    expect(openWishes(family.state)).toEqual([])
    expect(family.refusal(dropWish, { heroId: 'ben', wishId })).toBe('no-such-row')
    expect(wishesOf(family.state, 'ada')).toMatchObject([{ title: 'Kite', declined: true }])
    family.must(dropWish, { heroId: 'ada', wishId })
    expect(wishesOf(family.state)).toEqual([])
  })
})
