import { CHILDREN } from '@/content/vale/people'
import type { Presence, Round } from '@/model/vale/presence'
import type { Pet, Point } from '../game'
import { type Grid, gridOf, isOpenAt } from '../map/grid'
import type { Figure } from '../scene'
import type { World } from '../stroll/world'
import { COUNTDOWN_MS } from '../tag/round'
import { glideTo, type Mover, poseOf, standingAt, stride } from './movers'

/** The family's heroes who aren't archived, by id, as the record has them. */
export type Kin = ReadonlyMap<string, { name: string; followers: readonly Pet[] }>

/** Another hero in this area. */
export interface Sibling {
  told: Presence
  /** Since they last told anything new. A page that has frozen goes on repeating itself. */
  quietMs: number
  /** Null while they are invisible. */
  body: Mover | null
  pets: Mover[]
  snails: (Mover & { id: string; lift: number })[]
  /** How long they have been visible since they came. */
  seenMs: number
}

/** A hero of this size is as tall as a familiar. */
export const SHRUNK_SCALE = 0.4
const FADE_IN_MS = 400
/** Squares a second, at which a snail rises and falls. */
const LIFT_SPEED = 7

/** Anyone may be shrunk, so every gap counts as open. */
const groundOf = ({ area }: World): Grid => gridOf(area, { isShrunk: true })

const hasNoRepeat = (list: readonly { id: string }[]): boolean =>
  new Set(list.map(({ id }) => id)).size === list.length

function isSoundRound(round: Round, { heroId }: Presence, world: World, kin: Kin): boolean {
  const isPlayer = kin.has(round.it) || CHILDREN.some((id) => id === round.it)
  const isPlaced = round.children.every(
    (child, index) => child.id === CHILDREN[index] && isOpenAt(gridOf(world.area), child),
  )
  const isKeptWell = hasNoRepeat(round.scores) && round.passedAtMs <= Math.max(round.ms, COUNTDOWN_MS)
  return world.area.id === 'village' && round.host === heroId && isPlayer && isPlaced && isKeptWell
}

function isSound(told: Presence, world: World, kin: Kin): boolean {
  if (told.area !== world.area.id || told.heroId === world.heroId || !kin.has(told.heroId)) return false
  const ground = groundOf(world)
  const isOnMap = ({ x, y }: Point): boolean => x < ground.width && y < ground.height
  return (
    (!told.at || isOpenAt(ground, told.at)) &&
    [...told.pets, ...told.snails].every(isOnMap) &&
    told.snails.every(({ id }) => world.area.snails.some((snail) => snail.id === id)) &&
    hasNoRepeat(told.snails) &&
    (!told.round || isSoundRound(told.round, told, world, kin))
  )
}

function heard(before: Sibling | undefined, told: Presence, world: World): Sibling {
  if (before?.told === told) return before
  if (before && JSON.stringify(before.told) === JSON.stringify(told)) return { ...before, told }
  const follow = (mover: Mover | null | undefined, to: Point): Mover =>
    mover ? glideTo(mover, to, groundOf(world)) : standingAt(to)
  return {
    told,
    quietMs: 0,
    seenMs: before?.seenMs ?? 0,
    body: told.at && follow(before?.body, told.at),
    pets: told.at ? told.pets.map((to, index) => follow(before?.pets[index], to)) : [],
    snails: told.snails.map(({ id, lift, ...to }) => {
      const wasInSight = before?.body || !before?.told.snails.some((one) => one.id === id && one.isHeld)
      const snail = wasInSight && before?.snails.find((one) => one.id === id)
      return snail && (told.at || !to.isHeld) ? glideTo(snail, to, null) : { ...standingAt(to), id, lift }
    }),
  }
}

/** Takes in what other devices say, and ignores all that can't be so. A hero on two devices is on the later. */
export function hear(
  before: readonly Sibling[],
  all: readonly Presence[],
  world: World,
  kin: Kin,
): Sibling[] {
  const sound = new Map(all.filter((told) => isSound(told, world, kin)).map((told) => [told.heroId, told]))
  const known = (id: string): Sibling | undefined => before.find(({ told }) => told.heroId === id)
  return [...sound].map(([id, told]) => heard(known(id), told, world))
}

export function stepSibling(sibling: Sibling, ms: number): Sibling {
  const { told, quietMs, seenMs, body, pets, snails } = sibling
  const rise = (LIFT_SPEED * ms) / 1000
  return {
    told,
    quietMs: quietMs + ms,
    seenMs: body ? seenMs + ms : seenMs,
    body: body && stride(body, ms),
    pets: pets.map((pet) => stride(pet, ms)),
    snails: snails.map((snail, index) => ({
      ...stride(snail, ms),
      lift: Math.min(snail.lift + rise, Math.max(snail.lift - rise, told.snails[index]?.lift ?? 0)),
    })),
  }
}

/** The sibling and their pets. Of the invisible there is nothing. */
export function figuresOf({ told, body, pets, seenMs }: Sibling, kin: Kin): Figure[] {
  const { heroId, wearsGoggles } = told
  const known = kin.get(heroId)
  if (!body || !known) return []
  const opacity = Math.min(1, seenMs / FADE_IN_MS)
  const looks = { name: known.name, wearsGoggles, opacity }
  const hero: Figure = { kind: 'sibling', id: heroId, heroId, ...poseOf(body), ...looks }
  if (told.isShrunk) hero.scale = SHRUNK_SCALE
  if (told.isSlowed) hero.sign = 'slowed'
  const followers = known.followers.flatMap(({ id, species, name, sack }, index): Figure[] => {
    const pet = pets[index]
    const load = sack ? ({ carries: 'sack' } as const) : {}
    return pet ? [{ kind: 'pet', id, species, name, opacity, ...poseOf(pet), ...load }] : []
  })
  return [hero, ...followers]
}
