import type { FinishedFloor } from '@/model/depths/rows'
import type { Run } from '@/model/depths/run'
import type { Row } from '@/model/rows'
import type { Change, FamilyState } from '@/model/state'
import { compareText } from '../../lists'
import { type Now, put } from '../../outcome'
import { rankOf } from '../delver/sheet'

export type Delve = Row<'delve'>
export type PastRun = Row<'delveEnd'>

export const isGoingOn = (delve: Delve | undefined): delve is Delve & { run: Run } =>
  delve?.run?.place === 'floor' || delve?.run?.place === 'town'

/** Newest first. A run that one device gave up while another played on with it hasn't ended. */
export function pastRunsOf(state: FamilyState, heroId: string): PastRun[] {
  const delve = state.delve.get(heroId)
  return [...state.delveEnd.values()]
    .filter((end) => end.heroId === heroId && !(isGoingOn(delve) && delve.runId === end.runId))
    .sort((one, other) => other.at - one.at || compareText(one.id, other.id))
}

/** Of all the hero's runs, from the first floor down. */
export const finishedFloorsOf = (state: FamilyState, heroId: string): Row<'delveFloor'>[] =>
  [...state.delveFloor.values()]
    .filter((row) => row.heroId === heroId)
    .sort((one, other) => one.floor - other.floor || compareText(one.id, other.id))

export const finishFloor = ({ heroId, runId }: Delve, { floor, deeds, rank, day }: FinishedFloor): Change =>
  put({ kind: 'delveFloor', id: `${heroId}/${runId}/${floor}`, heroId, runId, floor, deeds, rank, day })

/** A run that is neither won nor lost is given up. */
export function endRun({ heroId, runId, startedOn }: Delve, run: Run, now: Now): Change {
  const { seed, isHard, place, deeds, logged } = run
  const { name, weapon, renown } = run.delver
  return put({
    kind: 'delveEnd',
    id: `${heroId}/${runId}`,
    heroId,
    runId,
    name,
    weapon,
    seed,
    isHard,
    ending: place === 'won' || place === 'lost' ? place : 'given-up',
    floor: run.floor.number,
    rank: rankOf(renown),
    renown,
    deeds,
    startedOn,
    endedOn: now.day,
    logged,
    at: now.at,
  })
}
