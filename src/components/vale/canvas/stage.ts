import type { Point } from '@/services/vale/game'
import { SQUARE } from '../art/areaArt'
import { FLAT } from './actor'
import type { Setting } from './frame'
import { type Shine, shineOn } from './light'
import type { Art, Lamp } from './paint'
import { footOf, propArt } from './props'
import type { Bounds } from './sprites'
import { thingArt, thingFoot } from './things'

export interface StagedProp {
  art: Art
  foot: Point
  /** In squares from the map's corner. */
  bounds: Bounds
  depth: number
  shine: Shine
  /** It is painted with the ground, and takes the ground's light. */
  isInGround: boolean
}

/** What stays put for as long as the light, the keepers and the furniture do. */
export interface Stage {
  /** From back to front. */
  props: StagedProp[]
  /** In a drawing's units from the map's corner. There are none by day. */
  lamps: readonly Lamp[]
}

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

/** If nothing has changed it is the same stage, so that the backdrop is not baked again. */
export function stageOf(setting: Setting, before: Stage | undefined): Stage {
  const { pack, scene, light } = setting
  const all = pack.area.props.map((prop) => ({ prop, art: propArt(setting, prop), foot: footOf(prop) }))
  // A find comes and goes with the hero's sight, so its light falls only on itself.
  const things = scene.things
    .filter(({ kind }) => kind !== 'find')
    .map((thing) => ({ art: thingArt(setting, thing), foot: thingFoot(thing) }))
  const lamps = (light.isLit ? [...all, ...things] : []).flatMap(({ art, foot }) =>
    (art?.lights ?? []).map((lamp) => ({
      ...lamp,
      x: lamp.x + foot.x * SQUARE,
      y: lamp.y + foot.y * SQUARE,
    })),
  )
  const props = all
    .map(({ prop, art, foot }) => {
      const isInGround = prop.body === 'flat'
      const depth = isInGround ? FLAT : foot.y - 0.02
      const [left, top] = [foot.x + art.box[0] / SQUARE, foot.y + art.box[1] / SQUARE]
      const bounds: Bounds = [left, top, left + art.box[2] / SQUARE, top + art.box[3] / SQUARE]
      return { art, foot, bounds, isInGround, depth, shine: shineOn(lamps, foot) }
    })
    .sort((one, other) => one.depth - other.depth)
  const isSame =
    before !== undefined &&
    before.props.every(({ art }, index) => art === props[index]?.art) &&
    JSON.stringify(before.lamps) === JSON.stringify(lamps)
  return isSame ? before : { props, lamps }
}
