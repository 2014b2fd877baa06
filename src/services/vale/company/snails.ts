import { CHILDREN } from '@/content/vale/people'
import type { Presence } from '@/model/vale/presence'
import { MOST_TOLD } from '@/model/vale/terms'
import type { Figure, Target } from '../scene'
import { SLOWED_MS, slowHero, snailsIn } from '../stroll/slowing'
import { isHoldingSnail } from '../stroll/snails'
import { isImmune, isInvisible, type Stroll, type World } from '../stroll/world'
import { poseOf, rounded } from './movers'
import type { Sibling } from './siblings'

// A snail that is off its round belongs to the device of whoever picked it up last.

/** What is left of a hit is told in steps of this, so that it is seldom news. */
const HIT_STEP_MS = 500

export const snailsTold = (stroll: Stroll, world: World): Presence['snails'] =>
  snailsIn(stroll, { ...world, others: [] })
    .filter(({ id }) => id in stroll.snails)
    .slice(0, MOST_TOLD)
    .map(({ id, lift = 0, ...at }) => {
      const isHeld = stroll.snails[id]?.state === 'held'
      const place = isHeld && isInvisible(world) ? { x: 0, y: 0 } : rounded(at)
      return { id, ...place, lift: Math.round(lift * 100) / 100, isHeld }
    })

export const hitsTold = (stroll: Stroll, { moment }: World, siblings: readonly Sibling[]): Presence['hits'] =>
  [...siblings.map(({ told }) => told.heroId), ...CHILDREN]
    .map((id) => ({ id, left: Math.min(SLOWED_MS, (stroll.slowedUntil[id] ?? 0) - moment.at) }))
    .filter(({ left }) => left > 0)
    .slice(0, MOST_TOLD)
    .map(({ id, left }) => ({ id, ms: Math.floor(left / HIT_STEP_MS) * HIT_STEP_MS }))

/** One in an invisible hand is nowhere to be seen, and not on its round either. */
export function siblingsSnails(siblings: readonly Sibling[], stroll: Stroll): Figure[] {
  const all = siblings.flatMap(({ snails, told, body }) =>
    snails.map(({ id, lift, ...pose }, index): Figure => {
      const isHidden = !body && told.snails[index]?.isHeld
      return { kind: 'snail', id, lift, ...poseOf(pose), ...(isHidden && { opacity: 0, lift: 1 }) }
    }),
  )
  return all.filter(
    ({ id }, index) => !(id in stroll.snails) && all.findIndex((one) => one.id === id) === index,
  )
}

const without = <Value>(record: Record<string, Value>, ids: readonly string[]): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).filter(([id]) => !ids.includes(id)))

/** What a sibling's snails do to this hero's stroll. Of two who hold the same snail, the first by id keeps it. */
export function feltFrom(before: Stroll, { told, quietMs }: Sibling, world: World): Stroll {
  const isNews = quietMs === 0
  const isLost = (id: string): boolean =>
    before.snails[id]?.state === 'held' ? told.heroId < world.heroId : isNews
  const taken = told.snails.filter(({ id, isHeld }) => isHeld && isLost(id)).map(({ id }) => id)
  const stroll = {
    ...before,
    snails: without(before.snails, taken),
    slowedUntil: without(before.slowedUntil, told.isImmune ? [told.heroId] : []),
  }
  const hit = isNews && told.hits.find(({ id }) => id === world.heroId)
  return hit ? slowHero(stroll, world, Math.min(hit.ms, SLOWED_MS)) : stroll
}

/** Picks up a snail that a sibling threw, once the hero has reached it, to throw it back. */
export function takeOverSnail(stroll: Stroll, world: World, reached: Target | null): Stroll {
  const isSiblings = reached?.kind === 'snail' && !reached.lift && world.others.includes(reached)
  if (!isSiblings || !isImmune(world) || isHoldingSnail(stroll)) return stroll
  return { ...stroll, snails: { ...stroll.snails, [reached.id]: { state: 'held', clock: world.moment.at } } }
}
