/** As for `format1.test.ts`: never change the fixture or these figures. */
import { describe, expect } from 'vitest'
import { friendsOf } from '@/services/fame/friends'
import { savedIn } from './support/saves'

describe('a family saved in format 1, with friends', () => {
  savedIn('format-1-friends').itOpensWhole(({ state, today }) => {
    expect(friendsOf(state, 'ada', today)).toMatchObject({
      met: ['crocodile', 'hedgehog'],
      beside: 'hedgehog',
    })
    expect(friendsOf(state, 'ben', today).met).toEqual([])
  })
})
