import type { PresetId } from '@/content/powers'
import type { Terms } from '@/model/money'
import type { Day } from '@/model/terms'
import type { HeroPlan } from '@/services/gm/heroes'

/** Every habit is a chance, in percent. */
export interface Child {
  id: string
  plan: HeroPlan
  /** From the library, beside the quests that set-up suggests for their age. */
  moreQuests: string[]
  powers: PresetId[]
  terms: Terms
  habits: {
    /** On a day. Such days come in runs. */
    doesNothing: number
    /** For each quest that is due, on the other days. */
    doesQuest: number
    /** For each bounty on a day. */
    takesBounty: number
    /** For each quest, instead of ticking it off. */
    fights: number
    /** The rest are for each evening. */
    visitsTemple: number
    delves: number
    buysSmallReward: number
    buysInGame: number
  }
}

export const CHILDREN: readonly Child[] = [
  {
    id: 'ada',
    plan: { name: 'Ada', age: 12, heroClass: 'mage', calm: false },
    moreQuests: [
      'empty-the-dishwasher',
      'vacuum',
      'tidy-the-living-room',
      'water-the-plants',
      'pull-the-weeds',
    ],
    powers: [
      'snooze',
      'extra-time',
      'trusted-hour',
      'day-of-rest',
      'night-owl',
      'movie-magic',
      'stop',
      'mend',
    ],
    terms: { share: 25, allowance: 10, interest: 1, rate: { gp: 20, minor: 100, currency: 'EUR' } },
    habits: {
      ...{ doesNothing: 2, doesQuest: 95, takesBounty: 15, fights: 15 },
      ...{ visitsTemple: 40, delves: 30, buysSmallReward: 15, buysInGame: 5 },
    },
  },
  {
    id: 'ben',
    plan: { name: 'Ben', age: 8, heroClass: 'warrior', calm: false },
    moreQuests: ['empty-the-dishwasher', 'vacuum', 'tidy-the-living-room', 'water-the-plants'],
    powers: ['snooze', 'quiet-day', 'royal-feast', 'summon-player', 'blanket-fort', 'rewind', 'mend'],
    terms: { share: 10, allowance: 5, interest: 0, rate: null },
    habits: {
      ...{ doesNothing: 15, doesQuest: 60, takesBounty: 5, fights: 70 },
      ...{ visitsTemple: 60, delves: 20, buysSmallReward: 35, buysInGame: 30 },
    },
  },
  {
    id: 'cy',
    plan: { name: 'Cy', age: 5, heroClass: 'healer', calm: true, little: true },
    moreQuests: ['tidy-the-living-room', 'match-the-socks'],
    powers: ['one-more-story', 'song-spell', 'pancake-morning'],
    terms: { share: 0, allowance: 0, interest: 2, rate: null },
    habits: {
      ...{ doesNothing: 8, doesQuest: 75, takesBounty: 15, fights: 0 },
      ...{ visitsTemple: 15, delves: 0, buysSmallReward: 15, buysInGame: 3 },
    },
  },
]

/** A Monday, in Berlin. The clocks change on 25 October and 28 March. */
export const FIRST_DAY: Day = '2026-09-14'

/** The whole family is away, first and last day included. */
export const HOLIDAYS: readonly (readonly [Day, Day])[] = [
  ['2026-10-03', '2026-10-06'],
  ['2026-12-23', '2026-12-29'],
  ['2027-03-29', '2027-04-04'],
  ['2027-07-17', '2027-07-30'],
]

/** These pay at once. */
export const TRUSTED_QUESTS: readonly string[] = ['brush-your-teeth', 'make-your-bed']
