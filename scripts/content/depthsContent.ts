import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { FloorPlan } from '@/content/depths/floorSchema'
import { FLOORS } from '@/content/depths/floors'
import { ARMOUR } from '@/content/depths/gear/armour'
import { BOMBS, POTIONS, REMEDIES } from '@/content/depths/gear/brews'
import { GOODS } from '@/content/depths/gear/goods'
import { RUNES, SCROLLS } from '@/content/depths/gear/magic'
import type { Happening, Item, SideQuest, Spirit, Treasure, Weapon } from '@/content/depths/gearSchema'
import { EVENINGS, MISHAPS } from '@/content/depths/happenings'
import type { TreasureId } from '@/content/depths/ids'
import { SIDE_QUESTS } from '@/content/depths/sideQuests'
import { GUARDIANS } from '@/content/depths/spirits'
import { TREASURE } from '@/content/depths/treasure'
import { type Ware, WARES } from '@/content/depths/wares'
import { WEAPONS } from '@/content/depths/weapons'
import { STARTING_ARMOUR, STARTING_PACK, STARTING_SCROLLS } from '@/services/depths/delver/create'
import { flatten } from './words'

/** All of the Depths as plain data, so that a test can spoil a copy. */
export interface Content {
  /** At their depth, as they are played. */
  floors: FloorPlan[]
  weapons: Weapon[]
  items: Item[]
  treasure: Record<TreasureId, Treasure>
  wares: Ware[]
  spirits: Spirit[]
  evenings: Happening[]
  mishaps: Happening[]
  sideQuests: SideQuest[]
  /** The items that a new delver has, or may choose. */
  start: string[]
  /** The English, by whole key. */
  words: Record<string, string>
}

const ENGLISH = join(import.meta.dirname, '../../src/locales/en')

function readWords(): Content['words'] {
  const files = readdirSync(ENGLISH).filter((name) => /^depths.*\.json$/.test(name))
  return Object.fromEntries(
    files.flatMap((name) => flatten(JSON.parse(readFileSync(join(ENGLISH, name), 'utf8')) as object, '')),
  )
}

export const builtInContent = (): Content => ({
  floors: FLOORS,
  weapons: WEAPONS,
  // Not from `ITEMS`, where an id that is used twice would hide the first.
  items: [...ARMOUR, ...POTIONS, ...REMEDIES, ...BOMBS, ...SCROLLS, ...RUNES, ...GOODS],
  treasure: TREASURE,
  wares: WARES,
  spirits: GUARDIANS,
  evenings: EVENINGS,
  mishaps: MISHAPS,
  sideQuests: SIDE_QUESTS,
  start: [...STARTING_ARMOUR, ...STARTING_SCROLLS, ...Object.keys(STARTING_PACK)],
  words: readWords(),
})
