import type { PersonId } from '@/content/vale/people'
import { memoOn } from '../../memo'
import type { Vale } from '../game'
import { hasNews } from '../people/news'
import { peopleIn } from '../people/whereabouts'
import type { Figure, Target } from '../scene'
import { animalsIn } from './animals'
import { followersOf, petsInPen } from './pets'
import { isHit, snailsIn } from './slowing'
import { thingsIn } from './things'
import type { Stroll, TargetKey, World } from './world'

const newsFor = memoOn((_: Vale) => new Map<PersonId, boolean>())

function withNews(vale: Vale, figure: Figure): Figure {
  if (figure.kind !== 'person') return figure
  const known = newsFor(vale)
  if (!known.has(figure.person)) known.set(figure.person, hasNews(vale, figure.person))
  return known.get(figure.person) ? { ...figure, sign: 'news' } : figure
}

const folkIn = ({ area, moment, vale, others }: World): Figure[] =>
  peopleIn(area, moment)
    .filter(({ id }) => !others.some((other) => other.id === id))
    .map((figure) => withNews(vale, figure))

const othersIn = (stroll: Stroll, world: World): Figure[] =>
  world.others.map((other) =>
    !other.sign && isHit(stroll, world, other.id) ? { ...other, sign: 'slowed' } : other,
  )

/** Everyone but the hero and their followers, seen or not. */
export const figuresIn = (stroll: Stroll, world: World): Figure[] => [
  ...folkIn(world),
  ...animalsIn(stroll, world),
  ...snailsIn(stroll, world),
  ...petsInPen(world),
  ...othersIn(stroll, world),
]

function allOf(stroll: Stroll, world: World, kind: Target['kind']): readonly Target[] {
  if (kind === 'person') return folkIn(world)
  if (kind === 'animal') return animalsIn(stroll, world)
  if (kind === 'snail') return snailsIn(stroll, world)
  if (kind === 'pet') return [...followersOf(stroll, world), ...petsInPen(world)]
  return thingsIn(world)
}

/** A target as it is now. It may have gone. */
export function findTarget(stroll: Stroll, world: World, { kind, id }: TargetKey): Target | undefined {
  const isIt = (target: Target): boolean => target.kind === kind && target.id === id
  return world.others.find(isIt) ?? allOf(stroll, world, kind).find(isIt)
}
