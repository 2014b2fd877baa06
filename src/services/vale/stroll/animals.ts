import { SPECIES } from '@/content/vale/species'
import type { Point } from '../game'
import { canSee } from '../map/sight'
import { isTamedToday } from '../pets/pets'
import type { Figure, Pose } from '../scene'
import { type Animal, animalOnRound } from './roaming'
import { isHit, isSlimed, isSlowed, SLOWED_PACE, snailsIn } from './slowing'
import { heroGrid, isInvisible, type Stroll, type Wildness, type World } from './world'

/** Whether the hero can touch a wild animal, and if not, why not. */
export type Temper = 'beside' | 'hiding' | 'too-quick' | 'far'

export const BESIDE_STEPS = 1.7
const SHY_STEPS = 3
const FADE_MS = 350
/** Enough shows of a hiding animal for a child to tap it, and be told why it hides. */
const HIDDEN_OPACITY = 0.3

const presentIn = ({ area, vale, moment }: World): Animal[] =>
  area.animals.filter(({ id }) => !isTamedToday(vale, area.id, id, moment.day))

const poseOf = (stroll: Stroll, { area, moment }: World, animal: Animal): Pose =>
  animalOnRound(area, animal, moment.seed, stroll.animals[animal.id]?.clock ?? moment.at)

const isWithin = (stroll: Stroll, world: World, at: Point, steps: number): boolean =>
  canSee(heroGrid(world), at, stroll.at, steps)

function temperAt(stroll: Stroll, world: World, { id, species }: Animal, at: Point): Temper {
  const { temper } = SPECIES[species]
  if (temper === 'shy' && !isInvisible(world) && isWithin(stroll, world, at, SHY_STEPS)) return 'hiding'
  if (temper === 'quick' && !stroll.animals[id]?.isCaught && !isSlowed(stroll, world, { ...at, id }))
    return 'too-quick'
  return isWithin(stroll, world, at, BESIDE_STEPS) ? 'beside' : 'far'
}

/** One that isn't here is `far`. */
export function temperOf(stroll: Stroll, world: World, animalId: string): Temper {
  const animal = presentIn(world).find(({ id }) => id === animalId)
  return animal ? temperAt(stroll, world, animal, poseOf(stroll, world, animal)) : 'far'
}

export function animalsIn(stroll: Stroll, world: World): Figure[] {
  const snails = [...snailsIn(stroll, world), ...world.others]
  return presentIn(world).map((animal) => {
    const { id, species } = animal
    const pose = poseOf(stroll, world, animal)
    const wildness = stroll.animals[id]
    const figure: Figure = { kind: 'animal', id, species, ...pose }
    if (wildness?.isStill) figure.isMoving = false
    if (wildness?.hidden) figure.opacity = 1 - (1 - HIDDEN_OPACITY) * wildness.hidden
    if (wildness?.isCaught || isHit(stroll, world, id) || isSlimed(snails, pose)) figure.sign = 'slowed'
    return figure
  })
}

/** Time is made up mostly by a shorter or longer rest, which nobody notices. */
const CATCH_UP = { moving: 0.1, resting: 0.8 }
/** A quick one hurries through its rest this much faster when a hero comes close. */
const BOLT = 15

function stepAnimal(stroll: Stroll, world: World, animal: Animal, ms: number): Wildness | null {
  const now = world.moment.at
  const before = stroll.animals[animal.id]
  const clock = before?.clock ?? now - ms
  const pose = animalOnRound(world.area, animal, world.moment.seed, clock)
  const temper = temperAt(stroll, world, animal, pose)
  const isAwaited = stroll.walk?.target?.id === animal.id
  const isStill = temper === 'too-quick' ? false : temper !== 'far' || isAwaited
  const isCaught = isStill && SPECIES[animal.species].temper === 'quick'
  const hidden = Math.min(1, Math.max(0, (before?.hidden ?? 0) + (temper === 'hiding' ? ms : -ms) / FADE_MS))
  const at = (pace: number): Wildness => ({ clock: clock + ms * pace, isStill, hidden, isCaught })

  if (isStill) return at(0)
  // The snails on their rounds are already in the animal's own.
  const brought = snailsIn(stroll, world).filter(({ id }) => id in stroll.snails)
  if (isHit(stroll, world, animal.id) || isSlimed([...brought, ...world.others], pose)) return at(SLOWED_PACE)
  const isStartled =
    temper === 'too-quick' && !isInvisible(world) && isWithin(stroll, world, pose, BESIDE_STEPS)
  if (isStartled && !pose.isMoving) return { ...at(1), clock: bolted(world, animal, clock, ms) }
  const most = ms * CATCH_UP[pose.isMoving ? 'moving' : 'resting']
  const late = now - (clock + ms)
  if (Math.abs(late) <= most) return hidden > 0 ? { ...at(1), clock: now } : null
  return { ...at(1), clock: clock + ms + Math.sign(late) * most }
}

/** Skips some rest, but none of the dash after it. */
function bolted({ area, moment }: World, animal: Animal, from: number, ms: number): number {
  let clock = from + ms
  for (let skip = 1; skip < BOLT && !animalOnRound(area, animal, moment.seed, clock).isMoving; skip++)
    clock += ms
  return clock
}

export function stepAnimals(stroll: Stroll, world: World, ms: number): Stroll {
  const animals: Stroll['animals'] = {}
  for (const animal of presentIn(world)) {
    const wildness = stepAnimal(stroll, world, animal, ms)
    if (wildness) animals[animal.id] = wildness
  }
  return { ...stroll, animals }
}
