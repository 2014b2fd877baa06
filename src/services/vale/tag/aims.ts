import type { Together } from '../company/together'
import type { Point } from '../game'
import { distance } from '../map/grid'
import type { Figure, Scene, Target } from '../scene'
import { isHoldingSnail } from '../stroll/snails'
import { targetAt } from '../stroll/targets'
import { isImmune, type Stroll, type World } from '../stroll/world'
import { FIELD, greenOf, leadAt, spotsIn } from './minds'
import { playedIn } from './part'
import { isChild } from './round'
import { rivalsIn } from './tag'

// What a hero's taps and buttons mean in a game.

interface View {
  stroll: Stroll
  world: World
  scene: Scene
}

function rivalsSeen({ part, siblings }: Together, { figures }: Scene): Figure[] {
  const rivals = rivalsIn(part, siblings)
  return figures.filter(({ id }) => rivals.some((rival) => rival.id === id))
}

/** Whom the hero must keep an eye on, of those in sight: everyone if they are It, and otherwise It. */
export function watchedIn(together: Together, scene: Scene): Figure[] {
  const it = playedIn(together.part)?.it
  return rivalsSeen(together, scene).filter(({ id }) => it === scene.hero.id || it === id)
}

/** A tap means the ground, unless it is on someone to chase or throw at, or on a snail to pick up. */
export function tagTargetAt(together: Together, { stroll, world, scene }: View, point: Point): Target | null {
  const wantsRival = playedIn(together.part)?.it === world.heroId || isHoldingSnail(stroll)
  const figures = [
    ...(wantsRival ? rivalsSeen(together, scene) : []),
    ...scene.figures.filter(({ kind }) => kind === 'snail' && isImmune(world)),
  ]
  return targetAt({ ...scene, figures, things: [] }, point)
}

/** The green, for a hero who has nobody near to play with. */
export function wayToGame({ area, hero, figures }: Scene): Point | null {
  const isPlaymate = ({ id, kind }: Figure): boolean => kind === 'sibling' || isChild(id)
  const hasCompany = figures.some((figure) => isPlaymate(figure) && distance(figure, hero) <= FIELD.play)
  return hasCompany ? null : greenOf(area)
}

/** For It, the nearest player, and rather not the one who has just tagged them. For the rest, a place to run to. */
export function bestMove(together: Together, { world, scene }: View): Point | Target | null {
  const round = playedIn(together.part)
  if (!round) return null
  const { hero, area } = scene
  const rivals = rivalsSeen(together, scene)
  if (round.it === world.heroId) {
    const cost = (rival: Figure): number => distance(rival, hero) + (rival.id === round.last ? FIELD.play : 0)
    return rivals.sort((one, other) => cost(one) - cost(other))[0] ?? greenOf(area)
  }
  const danger = rivals.find(({ id }) => id === round.it) ?? hero
  const lead = (spot: Point): number => leadAt(spot, hero, danger)
  return spotsIn(area).reduce((best, spot) => (lead(spot) > lead(best) ? spot : best))
}
