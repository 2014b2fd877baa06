import type { PowerPlan } from '@/model/powers'
import type { BoardEffect, Frequency } from '@/model/terms'
import type { PictureId } from './pictures'

/** The shelves of the library: they bend the quest board, ask something of an adult, or work in a fight. */
export const PRESET_GROUPS = ['board', 'home', 'battle'] as const
export type PresetGroup = (typeof PRESET_GROUPS)[number]

/** One with a `battleEffect` is an in-game Power. Its words are under `powerLibrary` in the locales. */
export interface PowerPreset {
  picture: PictureId
  frequency: Frequency
  mp: number
  needsAp?: PowerPlan['needsAp']
  boardEffect?: BoardEffect
  battleEffect?: string
  offersDayOff?: true
}

const aWeek = (ap: number): PowerPlan['needsAp'] => ({ ap, days: 7 })
const aMonth = (ap: number): PowerPlan['needsAp'] => ({ ap, days: 30 })

/** Ids are saved with the Powers that began as them, so they are never renamed. */
export const POWER_PRESETS = {
  snooze: { picture: 'zzz', frequency: 'weekly', mp: 10, needsAp: aWeek(150), boardEffect: 'snooze' },
  'extra-time': {
    picture: 'hourglass-not-done',
    frequency: 'weekly',
    mp: 10,
    needsAp: aWeek(150),
    boardEffect: 'extra-time',
  },
  'quiet-day': {
    picture: 'dove',
    frequency: 'weekly',
    mp: 15,
    needsAp: aWeek(200),
    boardEffect: 'quiet-day',
  },
  'trusted-hour': {
    picture: 'handshake',
    frequency: 'weekly',
    mp: 20,
    needsAp: aWeek(300),
    boardEffect: 'trusted-hour',
  },
  'day-of-rest': {
    picture: 'beach-with-umbrella',
    frequency: 'monthly',
    mp: 0,
    needsAp: aMonth(1000),
    offersDayOff: true,
  },
  'night-owl': { picture: 'owl', frequency: 'weekly', mp: 10, needsAp: aWeek(250) },
  'royal-feast': { picture: 'pizza', frequency: 'weekly', mp: 10, needsAp: aWeek(150) },
  'movie-magic': { picture: 'clapper-board', frequency: 'weekly', mp: 10, needsAp: aWeek(120) },
  'one-more-story': { picture: 'open-book', frequency: 'daily', mp: 5, needsAp: aWeek(50) },
  'song-spell': { picture: 'musical-notes', frequency: 'daily', mp: 5 },
  'summon-player': { picture: 'game-die', frequency: 'weekly', mp: 5, needsAp: aWeek(80) },
  'summon-helper': { picture: 'people-hugging', frequency: 'weekly', mp: 10, needsAp: aWeek(100) },
  'best-seat': { picture: 'couch-and-lamp', frequency: 'weekly', mp: 5, needsAp: aWeek(50) },
  'pancake-morning': { picture: 'pancakes', frequency: 'monthly', mp: 10, needsAp: aMonth(400) },
  'blanket-fort': { picture: 'tent', frequency: 'monthly', mp: 10, needsAp: aMonth(400) },
  pathfinder: { picture: 'world-map', frequency: 'monthly', mp: 10, needsAp: aMonth(600) },
  stop: { picture: 'stopwatch', frequency: 'fight', mp: 20, battleEffect: 'time-stop' },
  rewind: { picture: 'counterclockwise-arrows-button', frequency: 'fight', mp: 15, battleEffect: 'gust' },
  mend: { picture: 'mending-heart', frequency: 'fight', mp: 10, battleEffect: 'heal' },
} as const satisfies Record<string, PowerPreset>

export type PresetId = keyof typeof POWER_PRESETS

export const PRESET_IDS = Object.keys(POWER_PRESETS) as PresetId[]
