import { carrotLeftMs, hasGoggles, type Point } from '../game'
import { distance } from '../map/grid'
import { atWork } from '../people/whereabouts'
import type { Figure, Scene, Thing } from '../scene'
import { figuresIn } from './figures'
import { isInMist, mistIn } from './mist'
import { followersOf } from './pets'
import { isSlowed } from './slowing'
import { thingsIn } from './things'
import { isInvisible, isShrunk, type Stroll, type World } from './world'

export const NIGHT_STEPS = 6
export const MIST_STEPS = 2
/** The invisible can just see themselves. */
const INVISIBLE_OPACITY = 0.4

/** A child always knows the way out, and where their own things stand. */
const ALWAYS_KNOWN = new Set<Thing['kind']>(['portal', 'door', 'piece', 'doorstep', 'spellTable', 'easel'])

/** The Night Market is lit by its lanterns. */
const sightIn = ({ area, moment }: World, seesInDark: boolean): number =>
  seesInDark || area.id === 'market' ? Infinity : NIGHT_STEPS / moment.darkness ** 2

function heroIn(stroll: Stroll, world: World): Figure {
  const { at, facing, isMoving } = stroll
  const hero: Figure = { kind: 'hero', id: world.heroId, heroId: world.heroId, ...at, facing, isMoving }
  if (isInvisible(world)) hero.opacity = INVISIBLE_OPACITY
  if (hasGoggles(world.vale) && world.area.isMisty) hero.wearsGoggles = true
  if (isSlowed(stroll, world)) hero.sign = 'slowed'
  if (world.it === world.heroId) hero.sign = 'it'
  return hero
}

export function sceneOf(stroll: Stroll, world: World): Scene {
  const { area, moment, vale } = world
  const seesInDark = carrotLeftMs(vale, moment.at) > 0
  const seesThroughMist = seesInDark || hasGoggles(vale)
  const sight = sightIn(world, seesInDark)
  const mist = mistIn(area, moment)

  function isSeen(at: Point): boolean {
    const away = distance(stroll.at, at)
    return away <= sight && (away <= MIST_STEPS || seesThroughMist || !isInMist(mist, at))
  }

  /** Over the last step of sight, so that nobody pops out of the dark. */
  function faded(figure: Figure): Figure {
    const share = sight - distance(stroll.at, figure)
    return share < 1 ? { ...figure, opacity: (figure.opacity ?? 1) * share } : figure
  }

  return {
    area,
    moment,
    hero: heroIn(stroll, world),
    figures: [...figuresIn(stroll, world).filter(isSeen).map(faded), ...followersOf(stroll, world)],
    things: thingsIn(world).filter((thing) => ALWAYS_KNOWN.has(thing.kind) || isSeen(thing)),
    atWork: atWork(area, moment),
    sight,
    mist,
    seesThroughMist,
    seesInDark,
    isShrunk: isShrunk(world),
    goal: stroll.walk?.path.at(-1) ?? null,
  }
}
