import { expect, test } from 'vitest'
import { knownLook, randomLook } from './beastParts'

test('an unknown part becomes the default, and the known parts are kept', () => {
  const saved = { body: 'dragon', colour: 'sun', horns: 'constructor', eyes: 3, mood: 'silly', arms: false }
  expect(knownLook(saved)).toEqual({
    body: 'fur',
    colour: 'sun',
    horns: 'horns',
    eyes: 3,
    mood: 'silly',
    arms: false,
  })
})

test('a surprise can reach the last of every part', () => {
  expect(randomLook(() => 0.999)).toEqual({
    body: 'pear',
    colour: 'stone',
    horns: 'none',
    eyes: 3,
    mood: 'silly',
    arms: false,
  })
})
