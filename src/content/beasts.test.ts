import { describe, expect, it } from 'vitest'
import words from '@/locales/en/beasts.json'
import { beastLookSchema } from '@/model/art'
import { BEAST_IDS, BEASTS, isBeastId } from './beasts'

const looks = Object.values(BEASTS)

describe('the built-in beasts', () => {
  it('each have a name, and no name is left over', () => {
    expect(Object.keys(words.beastNames)).toEqual(BEAST_IDS)
  })

  it('can be saved', () => {
    expect(looks.filter((look) => !beastLookSchema.safeParse(look).success)).toEqual([])
  })

  it('never share both a body and a colour', () => {
    expect(new Set(looks.map(({ body, colour }) => `${body} ${colour}`)).size).toBe(looks.length)
  })

  it('never rest in a mood that shows a state', () => {
    expect(new Set(looks.map(({ mood }) => mood))).toEqual(new Set(['grin', 'smirk', 'grumpy', 'silly']))
  })

  it('are told apart from any other id', () => {
    expect(['snoozle', 'home-made', 'constructor'].map(isBeastId)).toEqual([true, false, false])
  })
})
