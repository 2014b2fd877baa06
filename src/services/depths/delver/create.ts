import { WEAPONS } from '@/content/depths/weapons'
import type { Delver } from '@/model/depths/delver'
import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { chanceOf } from '../../hash'
import { dieOf, rowFor } from '../dice'
import { newFloor } from '../map/newFloor'
import { line } from '../../lines'
import { STAMINA_PER_RANK } from './sheet'
import { refusal } from './words'

export interface Creation {
  name: string
  weapon: string
  manoeuvres: [string, string]
  armour: string
  scroll: string
  seed: string
  isHard: boolean
}

export const STARTING_ARMOUR = ['pot-lid', 'oven-gloves', 'bobble-hat', 'wellies']
export const STARTING_SCROLLS = ['tickle-scroll', 'mending-scroll', 'lullaby-scroll', 'quickstep-scroll']
export const STARTING_PACK = { 'cocoa-tonic': 1, ration: 3 }

/** The most that a run's schema keeps of a name or a seed. */
const LONGEST = 200

/** For each weapon, two manoeuvres that lie well apart, so that most rolls can reach one. */
export const SOUND_STARTS: Pick<Creation, 'weapon' | 'manoeuvres'>[] = [
  { weapon: 'pillow', manoeuvres: ['boot-bop', 'feather-flurry'] },
  { weapon: 'broom', manoeuvres: ['ankle-sweep', 'dust-up'] },
  { weapon: 'ladle', manoeuvres: ['quick-stir', 'gravy-flick'] },
]

/** It rolls none of the run's dice, so the same choices made by hand give the same run. */
export function readyMade(seed: string, name: string): Creation {
  const pick = <Row>(what: string, rows: Row[]): Row =>
    rowFor(rows, Math.floor(rows.length * chanceOf(what, seed.trim())), 0)
  const { weapon, manoeuvres } = pick('weapon', SOUND_STARTS)
  return {
    name,
    weapon,
    manoeuvres: [...manoeuvres],
    armour: pick('armour', STARTING_ARMOUR),
    scroll: pick('scroll', STARTING_SCROLLS),
    seed,
    isHard: false,
  }
}

export function whyNotCreate({ name, weapon, manoeuvres, armour, scroll, seed }: Creation): Line | null {
  if (!name.trim()) return refusal('noName')
  if (name.trim().length > LONGEST) return refusal('longName', { n: LONGEST })
  const known = WEAPONS.find(({ id }) => id === weapon)
  if (!known) return refusal('noWeapon')
  const chosen = known.manoeuvres.filter(({ id, tier }) => tier === 1 && manoeuvres.includes(id))
  if (chosen.length !== 2 || manoeuvres.length !== 2) return refusal('twoManoeuvres')
  if (!STARTING_ARMOUR.includes(armour)) return refusal('noArmour')
  if (!STARTING_SCROLLS.includes(scroll)) return refusal('noScroll')
  if (!seed.trim()) return refusal('noSeed')
  return seed.trim().length > LONGEST ? refusal('longSeed', { n: LONGEST }) : null
}

const newDelver = ({ name, weapon, manoeuvres, armour, scroll }: Creation, champion: boolean): Delver => ({
  name: name.trim(),
  weapon,
  manoeuvres: [...manoeuvres],
  swaps: 0,
  runes: [],
  worn: [armour],
  pack: { ...STARTING_PACK, [scroll]: 1 },
  stamina: STAMINA_PER_RANK,
  renown: 0,
  silver: 0,
  conditions: {},
  favour: {},
  boosts: [],
  champion,
})

/** `champion` is whether any delver of this hero's has won the contest. */
export function newRun(creation: Creation, { champion }: { champion: boolean }): Run {
  const dice = { seed: creation.seed.trim(), rolls: 0 }
  const floor = newFloor(1, dieOf(dice))
  return {
    ...dice,
    isHard: creation.isHard,
    place: 'floor',
    delver: newDelver(creation, champion),
    floor,
    combat: null,
    trip: { rooms: 0, used: [], haggled: null, engraved: 0 },
    errands: [],
    rescued: 0,
    deeds: {},
    deedsAbove: {},
    log: [line('depthsTownLog.begun')],
    logged: 1,
  }
}
