import { expect, test } from 'vitest'
import { aQuest } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { BEAST_IDS } from '@/content/beasts'
import words from '@/locales/en/pictures.json'
import { beastFor, leastUsedBeast, pictureGuesser } from './guesses'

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

test('the beast is the one that guards a starter with that picture, if any', () => {
  expect(beastFor('cat-face')).toBe('kibble-snatcher')
  expect(beastFor('no-such-picture')).toBeUndefined()
})

test.each([BEAST_IDS[0], BEAST_IDS.at(-1)])(
  '%s is the least used when every other beast has a quest',
  (spare) => {
    const quests = BEAST_IDS.filter((id) => id !== spare).map((id) => aQuest({ title: id, beastId: id }))
    expect(leastUsedBeast(aFamily({ quests }).state)).toBe(spare)
  },
)
