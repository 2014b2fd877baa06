import { computed, type ShallowRef, shallowRef } from 'vue'
import type { Area } from '@/content/vale/area'
import type { Instant } from '@/model/terms'
import { type Moment, momentAt, movedTo } from '@/services/vale/clock'
import { canRun, factsOf, valeClockOf } from '@/services/vale/family/facts'
import type { Game, Point } from '@/services/vale/game'
import type { Scene, Target } from '@/services/vale/scene'
import { sceneOf } from '@/services/vale/stroll/scene'
import { type Advance, advance, arriveIn, type Stroll, type World } from '@/services/vale/stroll/stroll'
import { besideOf } from '@/services/vale/stroll/targets'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import { readClock } from '@/stores/vale'

export type Entrance = Parameters<typeof arriveIn>[1]

/** One frame's facts. They change sixty times a second, so Vue doesn't watch them. */
export interface Frame {
  stroll: Stroll
  world: World
  scene: Scene
}

/** What the others do in a frame, after the hero. */
export type Meet = (advance: Advance, world: World, ms: number) => Advance & { seen: Seen }
type Seen = Pick<World, 'others' | 'it'>

/** The hero's walk through the Vale, from opening it to closing it. */
export interface Outing {
  /** Null until the first area has come. */
  now(): Frame | null
  /** A recent frame, for buttons and sheets. */
  glance: ShallowRef<Frame | null>
  /** Makes `glance` the present. */
  look(): void
  enter(area: Area, from: Entrance): void
  change(act: (stroll: Stroll, world: World) => Stroll): void
  /** Moves time on, and gives what the hero has just reached. */
  step(at: Instant, ms: number, steer: Point | null, meet: Meet): Target | null
}

/** The day and the watch are worked out afresh this often. */
const CLOCK_EVERY_MS = 1000

export const gameIn = ({ stroll, world }: Frame): Game => ({
  ...world,
  at: stroll.at,
  beside: besideOf(stroll, world),
})

export function useOuting(): Outing {
  const family = useFamilyStore()
  const hero = useHeroStore()
  const clock = computed(() => valeClockOf(family.state))
  const facts = computed(
    () =>
      hero.condition && {
        ...factsOf(family.state, hero.condition, family.now),
        heroId: hero.id,
        canRun: canRun(family.state, hero.id, family.today),
      },
  )
  const glance = shallowRef<Frame | null>(null)
  let frame: Frame | null = null
  let known: Moment | null = null

  function momentOf(at: Instant): Moment {
    if (known && at >= known.at && at < Math.min(known.at + CLOCK_EVERY_MS, known.until))
      return movedTo(known, at)
    return (known = momentAt(clock.value, at))
  }

  const worldOf = (area: Area, at: Instant, { others, it }: Seen): World | undefined =>
    facts.value && { ...facts.value, area, moment: momentOf(at), others, it }

  function set(stroll: Stroll, world: World | undefined): void {
    if (world) frame = { stroll, world, scene: sceneOf(stroll, world) }
  }

  function look(): void {
    if (frame) set(frame.stroll, worldOf(frame.world.area, readClock(), frame.world))
    glance.value = frame
  }

  return {
    now: () => frame,
    glance,
    look,
    enter(area, from) {
      set(arriveIn(area, from), worldOf(area, readClock(), { others: [] }))
      glance.value = frame
    },
    change(act) {
      if (frame) frame = { ...frame, stroll: act(frame.stroll, frame.world) }
    },
    step(at, ms, steer, meet) {
      const world = frame && worldOf(frame.world.area, at, frame.world)
      if (!frame || !world) return null
      const { stroll, reached, seen } = meet(advance(frame.stroll, world, ms, steer), world, ms)
      set(stroll, { ...world, ...seen })
      return reached
    },
  }
}
