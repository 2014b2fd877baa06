import type { PersonId } from '@/content/vale/people'
import type { Figure, Who } from '@/services/vale/scene'
import { type Looks, posesOf } from './figures'
import type { Frame } from './frame'
import { type Light, type Shine, shineOn } from './light'
import type { Art } from './paint'
import type { Stage } from './stage'
import { swirlsOf, thingArt, thingFoot } from './things'

/** Of each frame in which the hero stands still. */
const SPARE_MS = 6

/** Bakes sprites before they are wanted, since baking one in the middle of a walk drops a frame. */
export interface Rehearsal {
  /** It leaves a dot on the canvas, for the backdrop to cover. */
  goOn(frame: Frame, stage: Stage, looks: Looks): void
}

type Need = [art: Art, shine?: Shine, form?: 'solid']

function castOf({ pack, scene }: Frame): Figure[] {
  const others: Who[] = [
    ...pack.area.animals.map(({ species }): Who => ({ kind: 'animal', species })),
    ...(Object.keys(pack.people) as PersonId[]).map((person): Who => ({ kind: 'person', person })),
    { kind: 'snail' },
  ]
  const { x, y, facing, isMoving, id } = scene.hero
  return [scene.hero, ...scene.figures, ...others.map((who) => ({ x, y, facing, isMoving, id, ...who }))]
}

function* needsOf(frame: Frame, { props, lamps }: Stage, looks: Looks): Generator<Need> {
  const { scene } = frame
  for (const figure of castOf(frame))
    for (const art of posesOf(frame, looks, figure)) {
      yield [art, 2]
      if (figure !== scene.hero) yield [art, 1]
    }
  for (const { art, shine, isInGround } of props) if (!isInGround) yield [art, shine, 'solid']
  for (const thing of scene.things) {
    const art = thingArt(frame, thing)
    if (art) yield [art, shineOn(lamps, thingFoot(thing)) || 1]
  }
  for (const art of swirlsOf(frame)) yield [art]
}

export function createRehearsal(): Rehearsal {
  let plan: { light: Light; unit: number; isRelayed: boolean; needs: ReturnType<typeof needsOf> } | undefined
  return {
    goOn(frame, stage, looks) {
      const { light, unit, scene, sprites } = frame
      // With reduced motion there is only one pose.
      if (scene.hero.isMoving || frame.isStill || frame.zoom !== 1) return
      // A worker needs its own copy of each.
      const isRelayed = frame.pen !== frame.ruler
      if (plan?.light !== light || plan.unit !== unit || plan.isRelayed !== isRelayed)
        plan = { light, unit, isRelayed, needs: needsOf(frame, stage, looks) }
      const until = performance.now() + SPARE_MS
      for (let need = plan.needs.next(); !need.done; need = plan.needs.next()) {
        sprites.ready(frame.pen, ...need.value)
        if (performance.now() > until) return
      }
    },
  }
}
