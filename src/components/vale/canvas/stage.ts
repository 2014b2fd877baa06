import type { Point } from '@/services/vale/game'
import { SQUARE } from '../art/areaArt'
import { type Actor, alphaBefore, FLAT, isNearView, stand } from './actor'
import { figureActor, type Looks } from './figures'
import type { Frame } from './frame'
import type { Art, Lamp } from './paint'
import { footOf, isBakedIn, propArt } from './props'
import { thingActor, thingArt, thingFoot } from './things'

type Setting = Pick<Frame, 'pack' | 'sprites' | 'light' | 'scene'>

/** What stays put for as long as the light, the keepers and the furniture do. */
export interface Stage {
  props: { art: Art; foot: Point; depth: number }[]
  lamps: readonly Lamp[]
}

const NO_LAMPS: Lamp[] = []

/** It changes whenever the stage must be set again. */
export function stageName({ light, scene }: Setting): string {
  let name = `${light.isLit} ${scene.atWork.join()}`
  if (!light.isLit) return name
  for (const thing of scene.things) {
    if (thing.kind === 'piece') name += `${thing.piece}${thing.x},${thing.y},${thing.turn}`
    if (thing.kind === 'portal') name += thing.isLocked
  }
  return name
}

/** If the lamps are as they were it keeps the same list, so that the ground is not baked again. */
export function stageOf(setting: Setting, before: Stage | undefined): Stage {
  const { pack, scene, light } = setting
  const all = pack.area.props.map((prop) => ({ prop, art: propArt(setting, prop), foot: footOf(prop) }))
  const props = all
    .filter(({ prop }) => !isBakedIn(prop))
    .map(({ prop, art, foot }) => ({ art, foot, depth: prop.body === 'flat' ? FLAT : foot.y - 0.02 }))
  if (!light.isLit) return { props, lamps: NO_LAMPS }
  // A find comes and goes with the hero's sight, so its light falls only on itself.
  const things = scene.things
    .filter(({ kind }) => kind !== 'find')
    .map((thing) => ({ art: thingArt(setting, thing), foot: thingFoot(thing) }))
  const lamps = [...all, ...things].flatMap(({ art, foot }) =>
    (art?.lights ?? []).map((lamp) => ({
      ...lamp,
      x: lamp.x + foot.x * SQUARE,
      y: lamp.y + foot.y * SQUARE,
    })),
  )
  return {
    props,
    lamps: before && JSON.stringify(before.lamps) === JSON.stringify(lamps) ? before.lamps : lamps,
  }
}

/** All that may be in view, from back to front. */
export function actorsOf(frame: Frame, stage: Stage, looks: Looks, hiddenId: string | undefined): Actor[] {
  const { scene, zoom } = frame
  const actors: Actor[] = []
  for (const { art, foot, depth } of stage.props) {
    if (!isNearView(frame, foot, Math.max(art.box[2], art.box[3]) / SQUARE + 0.5)) continue
    const isTall = art.box[1] * zoom < -SQUARE * 1.2
    actors.push({
      depth,
      draw: () => stand(frame, art, foot, isTall ? alphaBefore(frame, art, foot, depth) : 1),
    })
  }
  for (const thing of scene.things)
    if (thing.id !== hiddenId && isNearView(frame, thing, 4)) actors.push(thingActor(frame, thing))
  for (const figure of [...scene.figures, scene.hero]) {
    const actor = isNearView(frame, figure, 3) && figureActor(frame, looks, figure)
    if (actor) actors.push(actor)
  }
  return actors.sort((one, other) => one.depth - other.depth)
}
