import { creatureOf } from '@/content/depths/floors'
import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { sumOf } from '@/services/depths/combat/damage'
import { STAMINA_PER_RANK } from '@/services/depths/delver/sheet'
import type { Played } from '@/services/depths/play'
import type { Beat, Game } from '@/services/depths/turn'
import { type Result, resultOf } from '../../explore/results'
import { type Act, actsOf, beatsIn } from './acts'
import { type Frame, framesOf } from './frames'
import { type Report, reportOf } from './reports'

export type Ending =
  { type: 'won'; isBoss: boolean; renown: number; result: Result | null } | { type: 'fainted'; lines: Line[] }

/** All that one move did in one fight. */
export interface Show {
  frames: Frame[]
  reports: Report[]
  ending: Ending | null
  /** The fight as the show leaves it, which the saved run has forgotten if it is over. */
  run: Run
  told: number
}

const ROLL_MS = 450
/** Several foes take their turns faster, so that a round stays short. */
const PACES = [1, 0.7, 0.5]
const NO_FIGHT = { round: 1, dice: null, mayThrow: true, hasBombed: false, hasMomentum: false, last: null }

function follow({ delver, combat }: Run, beat: Beat): void {
  const foe = 'foe' in beat && beat.foe !== undefined ? combat?.foes[beat.foe] : undefined
  if (beat.type === 'hit' && foe) foe.stamina = Math.max(0, foe.stamina - beat.damage)
  if (beat.type === 'foe-healed' && foe) foe.stamina += beat.amount
  if (beat.type === 'hurt') delver.stamina = Math.max(0, delver.stamina - beat.amount)
  if (beat.type === 'healed') delver.stamina += beat.amount
  if (beat.type === 'ranked') delver.stamina += STAMINA_PER_RANK
  if (beat.type === 'renown') delver.renown += beat.amount
  if (beat.type === 'silver') delver.silver += beat.amount
  if (beat.type === 'met' && beat.what.startsWith('creature/')) {
    const creature = beat.what.slice('creature/'.length)
    combat?.foes.push({ creature, stamina: creatureOf(creature).stamina, dazed: 0 })
  }
}

/** Only the final state is saved, so the bars follow the beats to show those in between. */
function runAfter(act: Act, run: Run): Run {
  if (act.who === 'fainted') return run
  const combat = act.who === 'opening' ? { ...NO_FIGHT, foes: [] } : structuredClone(run.combat)
  const after = { ...run, delver: { ...run.delver }, combat }
  for (const beat of act.beats) follow(after, beat)
  return after
}

function endingOf(act: Act, { combat }: Run): Ending | null {
  if (act.who === 'fainted') {
    return { type: 'fainted', lines: act.lines.filter(({ key }) => key.includes('.faint.')) }
  }
  if (act.who !== 'won') return null
  const beaten = combat?.foes.map(({ creature }) => creatureOf(creature)) ?? []
  return {
    type: 'won',
    isBoss: beaten.some(({ isBoss }) => isBoss),
    renown: sumOf(beaten.map(({ renown }) => renown)),
    result: resultOf(act),
  }
}

function addAct(show: Show, act: Act, pace: number): void {
  const [before, after] = [show.run, runAfter(act, show.run)]
  Object.assign(show, { run: after, told: act.told, ending: endingOf(act, before) })
  if (show.ending) return
  const report = reportOf(act, before)
  const isRoll = act.who === 'delver' && !report.title && beatsIn(act, 'rolled').length > 0
  if (isRoll) return void show.frames.push({ ms: ROLL_MS, run: before, told: 0, sound: 'roll' })
  if (!report.title && report.notes.length === 0) return
  show.reports.push(report)
  const isQuiet = act.who === 'round' && act.beats.length === 1
  for (const frame of isQuiet ? [] : framesOf(act, report, [before, after])) {
    show.frames.push(report.creature && !frame.banner ? { ...frame, ms: frame.ms * pace } : frame)
  }
}

/** One for the fight that was going on, and one for a fight that the move began. Both happen after a noisy win. */
export function showsOf(played: Played, before: Game): Show[] {
  const acts = actsOf(played)
  const pace = PACES[acts.filter(({ who }) => typeof who === 'number').length - 1] ?? 1
  const startFrom = (run: Run): Show => ({ frames: [], reports: [], ending: null, run, told: 0 })
  let show = startFrom(before.run)
  const shows = before.run.combat ? [show] : []
  for (const act of acts) {
    if (act.who === 'opening') shows.push((show = startFrom(show.run)))
    addAct(show, act, pace)
  }
  return shows
}
