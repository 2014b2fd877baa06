import type { KnownLook } from './beastParts'

/** The family bosses, named in `bossNames.<id>`. Each wears a crown, so its horns must leave room for one. */
export const BOSSES = {
  'king-muddle': { body: 'fur', colour: 'grape', horns: 'horns', eyes: 2, mood: 'grin', arms: true },
  'queen-crumb': { body: 'puff', colour: 'sun', horns: 'wings', eyes: 2, mood: 'smirk', arms: true },
  'baron-von-sock': { body: 'pear', colour: 'sky', horns: 'horns', eyes: 1, mood: 'grumpy', arms: true },
  'empress-ooze': { body: 'slime', colour: 'leaf', horns: 'feelers', eyes: 3, mood: 'grin', arms: true },
  'duke-dustcloud': { body: 'fur', colour: 'stone', horns: 'wings', eyes: 3, mood: 'grumpy', arms: true },
  'countess-clatter': { body: 'block', colour: 'berry', horns: 'horns', eyes: 3, mood: 'silly', arms: true },
  'lord-later': { body: 'egg', colour: 'teal', horns: 'horns', eyes: 1, mood: 'smirk', arms: true },
  'count-splat': { body: 'slime', colour: 'peach', horns: 'horns', eyes: 1, mood: 'silly', arms: true },
  'princess-pong': { body: 'puff', colour: 'leaf', horns: 'horns', eyes: 3, mood: 'smirk', arms: true },
  'emperor-heap': { body: 'block', colour: 'peach', horns: 'wings', eyes: 2, mood: 'grumpy', arms: true },
  'dame-drizzle': { body: 'egg', colour: 'sky', horns: 'wings', eyes: 3, mood: 'grin', arms: true },
  'prince-pickle': { body: 'pear', colour: 'leaf', horns: 'feelers', eyes: 2, mood: 'silly', arms: true },
  'marquis-fuzz': { body: 'fur', colour: 'berry', horns: 'feelers', eyes: 1, mood: 'grin', arms: true },
} as const satisfies Record<string, KnownLook>

export type BossId = keyof typeof BOSSES

export const BOSS_IDS = Object.keys(BOSSES) as readonly BossId[]
