import type { Line } from '@/model/line'
import type { Change, FamilyState } from '@/model/state'
import { type ByHero, heroAction } from '../../hero/heroAction'
import { playAction, refuseWith } from '../../hero/playAction'
import { type Context, done, type Now, type Outcome, put } from '../../outcome'
import { type Creation, newRun, whyNotCreate } from '../delver/create'
import { rule } from '../explore/ruling'
import type { Move, Ruling } from '../moves'
import { play, type Played } from '../play'
import type { Game } from '../turn'
import { line } from '../../lines'
import { addGains, gainsOf } from './gains'
import { type Delve, endRun, finishFloor, isGoingOn } from './pastRuns'
import { whyNotPossible } from './runChecks'
import type { RunFile } from './runFile'
import { faultOfRun, gameOf, saveTurn } from './saved'

function turnOf(
  state: FamilyState,
  heroId: string,
  context: Context,
  take: (game: Game) => Played | { refused: Line },
): Outcome {
  const delve = state.delve.get(heroId)
  const before = gameOf(state, heroId, context.now.day)
  if (!delve || !before) return refuseWith(faultOfRun(state, heroId) ?? line('depthsGate.noRun'))
  const played = take(before)
  if ('refused' in played) return refuseWith(played.refused)
  return done(saveTurn(state, delve, before, played, context), [{ type: 'delved', played, before }])
}

/** A run that was won or lost was summed up then. */
const giveUpOn = (delve: Delve | undefined, now: Now): Change[] =>
  isGoingOn(delve) ? [endRun(delve, delve.run, now)] : []

export const startDelve = playAction<ByHero & { creation: Creation }>(
  (state, { heroId, creation }, { now, device, newId }) => {
    const refused = whyNotCreate(creation)
    if (refused) return refuseWith(refused)
    const run = newRun(creation, { champion: gainsOf(state, heroId).champion })
    const met = [...Object.keys(run.delver.pack), ...run.delver.worn].map((id) => `item/${id}`)
    return done([
      ...giveUpOn(state.delve.get(heroId), now),
      put({ kind: 'delve', id: heroId, heroId, runId: newId(), startedOn: now.day, run }),
      ...addGains(state, heroId, device, { champion: false, met }),
    ])
  },
)

export const moveInDepths = playAction<ByHero & { move: Move }>((state, { heroId, move }, context) =>
  turnOf(state, heroId, context, (game) => play(game, move)),
)

/** The Game Master's, so neither chores nor play time stand in its way. */
export const ruleInDepths = heroAction<ByHero & { ruling: Ruling }>((state, { heroId, ruling }, _, context) =>
  turnOf(state, heroId, context, (game) => rule(game, ruling)),
)

/** It also puts away a run that is over, or one that this version can't play. */
export const giveUpDelve = playAction<ByHero>((state, { heroId }, { now }) => {
  const delve = state.delve.get(heroId)
  return delve?.run ? done([...giveUpOn(delve, now), put({ ...delve, run: null })]) : done()
})

/** Storage outlasts a run, so going back in one would bank its silver twice, as well as reroll its dice. */
function whyOutdated(state: FamilyState, heroId: string, { runId, run }: RunFile): Line | null {
  const delve = state.delve.get(heroId)
  const isCurrent = isGoingOn(delve) && delve.runId === runId
  const end = isCurrent ? undefined : state.delveEnd.get(`${heroId}/${runId}`)
  if (end && end.ending !== 'given-up') return line('depthsGate.file.over')
  const reached = isCurrent ? delve.run.logged : (end?.logged ?? 0)
  return run.logged < reached ? line('depthsGate.file.older') : null
}

/** A later save of the current run takes its place, and any other run ends it. No file turns a run back. */
export const importDelve = playAction<ByHero & { file: RunFile }>((state, { heroId, file }, { now }) => {
  const { runId, run, startedOn, floors } = file
  const refused = whyNotPossible(run) ?? whyOutdated(state, heroId, file)
  if (refused) return refuseWith(refused)
  const old = state.delve.get(heroId)
  const delve: Delve = { kind: 'delve', id: heroId, heroId, runId, startedOn, run }
  return done([
    ...(old?.runId === runId ? [] : giveUpOn(old, now)),
    put(delve),
    ...floors.map((floor) => finishFloor(delve, floor)),
    ...(isGoingOn(delve) ? [] : [endRun(delve, run, now)]),
  ])
})

export const changeDelveSettings = heroAction<ByHero & { assist?: boolean; taught?: boolean }>(
  (state, { heroId, ...settings }) =>
    done([
      put({ ...state.delveSettings.get(heroId), kind: 'delveSettings', id: heroId, heroId, ...settings }),
    ]),
)
