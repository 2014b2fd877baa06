import { expect, test } from 'vitest'
import words from '@/locales/en/pictures.json'
import { beastFor, pictureGuesser } from './guesses'

const keywords: Record<string, string> = words.pictureKeywords
const guess = pictureGuesser(
  Object.entries(words.pictures).map(([id, name]) => ({ id, name, keywords: keywords[id] ?? '' })),
  'the and you your',
)

test.each([
  ['Feed the cat', 'cat-face'],
  ['WALK THE DOG!', 'guide-dog'],
  ['Make your bed', 'bed'],
  ['Brush teeth', 'toothbrush'],
  ['Wash the dishes', 'sponge'],
  ['Water the plants', 'potted-plant'],
  ['Hoover upstairs', 'vacuum'],
  ['Take the bins out', 'wastebasket'],
  ['This and that', undefined],
  ['皿を洗う', undefined],
  ['', undefined],
])('"%s" is pictured as %s', (title, picture) => {
  expect(guess(title)).toBe(picture)
})

test('the beast is the one that guards a starter with that picture, or else the default', () => {
  expect(beastFor('cat-face')).toBe('kibble-snatcher')
  expect(beastFor('no-such-picture')).toBe('clutter-gobbler')
})
