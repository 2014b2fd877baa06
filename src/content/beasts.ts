import type { BeastLook } from '@/model/art'

/**
 * The built-in beasts, named in `beastNames.<id>`. Quests cite these ids, so they are never renamed.
 * None rests in the moods `sleep` or `dizzy`, which show a quest's state.
 */
export const BEASTS = {
  'clutter-gobbler': { body: 'fur', colour: 'teal', horns: 'horns', eyes: 2, mood: 'grin', arms: true },
  'kibble-snatcher': { body: 'egg', colour: 'grape', horns: 'wings', eyes: 2, mood: 'grin', arms: false },
  'sudsy-slime': { body: 'slime', colour: 'leaf', horns: 'feelers', eyes: 1, mood: 'grin', arms: false },
  'page-nibbler': { body: 'puff', colour: 'peach', horns: 'ears', eyes: 2, mood: 'smirk', arms: true },
  snoozle: { body: 'puff', colour: 'sky', horns: 'feelers', eyes: 2, mood: 'smirk', arms: false },
  'plaque-imp': { body: 'egg', colour: 'berry', horns: 'spikes', eyes: 2, mood: 'silly', arms: false },
  'sock-goblin': { body: 'pear', colour: 'leaf', horns: 'ears', eyes: 2, mood: 'silly', arms: true },
  'dust-bunny': { body: 'fur', colour: 'stone', horns: 'ears', eyes: 2, mood: 'smirk', arms: false },
  'crumb-cruncher': { body: 'block', colour: 'sun', horns: 'horns', eyes: 2, mood: 'grin', arms: true },
  'grime-grump': { body: 'slime', colour: 'stone', horns: 'horns', eyes: 2, mood: 'grumpy', arms: true },
  'bin-burper': { body: 'block', colour: 'leaf', horns: 'none', eyes: 3, mood: 'silly', arms: true },
  'laundry-lurker': { body: 'pear', colour: 'sky', horns: 'horns', eyes: 3, mood: 'smirk', arms: true },
  'weed-wiggler': { body: 'pear', colour: 'sun', horns: 'sprout', eyes: 1, mood: 'silly', arms: false },
  'homework-hog': { body: 'block', colour: 'berry', horns: 'ears', eyes: 2, mood: 'grumpy', arms: true },
  'tangle-troll': { body: 'fur', colour: 'peach', horns: 'spikes', eyes: 1, mood: 'grumpy', arms: true },
  'puddle-plop': { body: 'slime', colour: 'sky', horns: 'none', eyes: 2, mood: 'silly', arms: true },
  'sticky-fingers': { body: 'slime', colour: 'berry', horns: 'sprout', eyes: 3, mood: 'grin', arms: true },
  'dawdle-dragon': { body: 'pear', colour: 'teal', horns: 'wings', eyes: 2, mood: 'smirk', arms: false },
  'muddle-moth': { body: 'fur', colour: 'sun', horns: 'wings', eyes: 3, mood: 'smirk', arms: false },
  'captain-whiff': { body: 'puff', colour: 'leaf', horns: 'spikes', eyes: 1, mood: 'grumpy', arms: true },
  'fridge-fuzz': { body: 'fur', colour: 'sky', horns: 'sprout', eyes: 3, mood: 'silly', arms: true },
  'sir-smudge': { body: 'egg', colour: 'stone', horns: 'unicorn', eyes: 1, mood: 'smirk', arms: true },
  'mud-muncher': { body: 'slime', colour: 'peach', horns: 'spikes', eyes: 2, mood: 'grin', arms: true },
  fluffalo: { body: 'fur', colour: 'berry', horns: 'horns', eyes: 1, mood: 'smirk', arms: true },
  'snack-bandit': { body: 'egg', colour: 'sun', horns: 'ears', eyes: 3, mood: 'grin', arms: true },
  'thirsty-thistle': { body: 'puff', colour: 'grape', horns: 'sprout', eyes: 2, mood: 'grumpy', arms: false },
  'leaf-thief': { body: 'egg', colour: 'peach', horns: 'sprout', eyes: 2, mood: 'smirk', arms: true },
  honkalot: { body: 'pear', colour: 'grape', horns: 'feelers', eyes: 1, mood: 'grin', arms: true },
  grumblecorn: { body: 'puff', colour: 'berry', horns: 'unicorn', eyes: 2, mood: 'grumpy', arms: true },
  'junk-jumbler': { body: 'block', colour: 'teal', horns: 'feelers', eyes: 3, mood: 'grin', arms: false },
  'shoe-shuffler': { body: 'block', colour: 'grape', horns: 'spikes', eyes: 1, mood: 'silly', arms: true },
  'forget-a-lot': { body: 'egg', colour: 'teal', horns: 'unicorn', eyes: 2, mood: 'silly', arms: true },
} as const satisfies Record<string, BeastLook>

export type BeastId = keyof typeof BEASTS

export const BEAST_IDS = Object.keys(BEASTS) as readonly BeastId[]

export const DEFAULT_BEAST_ID = 'clutter-gobbler' satisfies BeastId

export function isBeastId(id: string): id is BeastId {
  return Object.hasOwn(BEASTS, id)
}
