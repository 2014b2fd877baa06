import { ITEMS } from '@/content/depths/items'
import type { Stock } from '@/model/depths/fields'
import type { Line } from '@/model/line'
import type { Chest } from '@/model/depths/town'
import type { Change, FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { memoOn } from '../../memo'
import { type Context, put } from '../../outcome'
import { rankOf } from '../delver/sheet'
import { isOver, type Played } from '../play'
import type { Game } from '../turn'
import { addGains } from './gains'
import { type Delve, endRun, finishFloor } from './pastRuns'
import { whyNotKnown } from './runChecks'
import { lightRooms, torchesOf } from './torches'

const faultOf = memoOn(whyNotKnown)

/** Why the saved run can't be played by this version, if it can't. */
export function faultOfRun(state: FamilyState, heroId: string): Line | null {
  const run = state.delve.get(heroId)?.run
  return run ? faultOf(run) : null
}

/** Items from a later version stay in storage, out of sight. */
function storedItems(state: FamilyState, heroId: string, areKnown: boolean): Stock {
  const items = Object.entries(state.delveChest.get(heroId)?.items ?? {})
  return Object.fromEntries(items.filter(([id]) => ITEMS.has(id) === areKnown))
}

const chestOf = (state: FamilyState, heroId: string): Chest => ({
  items: storedItems(state, heroId, true),
  silver: state.delveChest.get(heroId)?.silver ?? 0,
})

/** Null with no run, or with one that can't be played. */
export function gameOf(state: FamilyState, heroId: string, today: Day): Game | null {
  const run = state.delve.get(heroId)?.run
  if (!run || faultOf(run)) return null
  return { run, chest: chestOf(state, heroId), light: torchesOf(state, heroId, today).roomsLeft }
}

function saveChest(state: FamilyState, heroId: string, chest: Chest, before: Chest): Change[] {
  if (JSON.stringify(chest) === JSON.stringify(before)) return []
  const items = { ...storedItems(state, heroId, false), ...chest.items }
  return [put({ kind: 'delveChest', id: heroId, heroId, items, silver: chest.silver })]
}

/** The run is written whole, and each other row only if the turn changed it. */
export function saveTurn(
  state: FamilyState,
  delve: Delve,
  before: Game,
  { game, beats }: Played,
  context: Context,
): Change[] {
  const { heroId } = delve
  const { run } = game
  const { now, device } = context
  // A champion who came in a file won the contest for somebody else.
  const champion = run.delver.champion && !before.run.delver.champion
  const rank = rankOf(run.delver.renown)
  const met = beats.flatMap((beat) => (beat.type === 'met' ? beat.what : []))
  return [
    put({ ...delve, run }),
    ...saveChest(state, heroId, game.chest, before.chest),
    ...lightRooms(state, heroId, before.light - game.light, context),
    ...addGains(state, heroId, device, { champion, met }),
    ...beats.flatMap((beat) =>
      beat.type === 'floor-done' ? finishFloor(delve, { ...beat, rank, day: now.day }) : [],
    ),
    ...(isOver(game) ? [endRun(delve, run, now)] : []),
  ]
}
