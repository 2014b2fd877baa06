import type { Cell } from '@/content/vale/area'
import { memoLast } from '../../memo'
import { doorstepCount } from '../goods/doorstep'
import { isUnfound } from '../goods/finds'
import { isGrown, isShown } from '../goods/patches'
import { parcelsIn } from '../home/parcels'
import { pieceThings } from '../home/pieces'
import { isTiny, middleOf } from '../map/grid'
import type { Thing } from '../scene'
import { isShrunk, type World } from './world'

function fixturesIn(world: World): Thing[] {
  const { doorstep, spellTable, easel } = world.area.marks
  const things: Thing[] = []
  if (doorstep)
    things.push({ kind: 'doorstep', id: 'doorstep', ...middleOf(doorstep), count: doorstepCount(world) })
  if (spellTable) things.push({ kind: 'spellTable', id: 'spellTable', ...middleOf(spellTable) })
  if (easel) things.push({ kind: 'easel', id: 'easel', ...middleOf(easel) })
  return things
}

function listThings(world: World): Thing[] {
  const { area, vale, moment } = world
  const fits = ({ at }: { at: Cell }): boolean => isShrunk(world) || !isTiny(area, at)
  return [
    ...area.portals.map((portal): Thing => {
      const isLocked = portal.to === 'market' && !moment.isNight
      return { kind: 'portal', id: `portal/${portal.to}`, ...middleOf(portal.at), portal, isLocked }
    }),
    ...area.doors.map((door): Thing => ({ kind: 'door', id: `door/${door.to}`, ...middleOf(door.at), door })),
    ...area.patches
      .filter((patch) => fits(patch) && isShown(patch, moment))
      .map((patch): Thing => {
        const where = { id: patch.id, ...middleOf(patch.at) }
        return { kind: 'patch', ...where, patch, isGrown: isGrown(vale, patch, moment) }
      }),
    ...area.finds.filter(fits).map((find): Thing => {
      const isNew = isUnfound(vale, find, moment)
      return { kind: 'find', id: find.id, ...middleOf(find.at), find, isNew }
    }),
    ...fixturesIn(world),
    ...(area.plot ? pieceThings(world) : []),
    ...parcelsIn(world),
  ]
}

/** All that stays put in the area, seen or not. */
export const thingsIn = memoLast((world: World) => {
  const { vale, area, creations, paidClaims, moment } = world
  return [vale, area, creations, paidClaims, moment.seed, moment.day, moment.since, isShrunk(world)]
}, listThings)
