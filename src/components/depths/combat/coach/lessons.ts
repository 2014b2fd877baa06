import { creatureKey, manoeuvreKey, nameAt } from '@/content/depths/wordKeys'
import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { isDoubleOne, isDoubleSix } from '@/services/depths/combat/shifting'
import { pairText } from '@/services/depths/dice'
import type { Report } from '../show/reports'
import type { Attack, Card } from '../table/attack'
import { panelLine } from '../words'

export interface Lesson {
  line: Line
  /** `main`, a step of a die, or a manoeuvre's id. With none, the bubble has a button to go on. */
  pointAt?: string
}

/** What the player has been through so far. */
export interface Progress {
  knowsDice: boolean
  knowsReply: boolean
  isTaught: boolean
}

const lesson = (key: string, pointAt?: string, args?: Line['args']): Lesson => ({
  line: panelLine(`coach.${key}`, args),
  pointAt,
})

function beforeRoll(reports: Report[], { knowsDice, knowsReply, isTaught }: Progress): Lesson {
  const creature = reports.find((report) => report.creature && report.pair)?.creature
  if (creature && !knowsReply) {
    return lesson(knowsDice ? 'reply' : 'ambush', undefined, { foe: nameAt(creatureKey(creature)) })
  }
  return lesson(isTaught ? 'done' : knowsDice ? 'rollAgain' : 'roll', 'main')
}

function towards({ manoeuvre, route, isExact }: Card, isShifted: boolean): Lesson {
  const args = { move: nameAt(manoeuvreKey(manoeuvre.id)), pair: pairText(manoeuvre.pair) }
  const [step] = route
  if (!step) return lesson(isExact ? 'exact' : 'strike', manoeuvre.id, args)
  return lesson(isShifted ? 'shiftOn' : 'shift', step, { ...args, how: `@depthsCombat.coach.steps.${step}` })
}

/** It follows from the fight as it stands, so it copes with any roll, any wrong turn and a reload. */
export function lessonOf(run: Run, attack: Attack, reports: Report[], progress: Progress): Lesson {
  const roll = run.combat?.dice
  if (!roll) return beforeRoll(reports, progress)
  if (!progress.knowsDice) return lesson('dice', undefined, { primary: roll[0], secondary: roll[1] })
  const cards = attack.cards.value
  const best = cards.find(({ manoeuvre }) => manoeuvre.id === attack.best.value?.manoeuvre)
  if (!best) return lesson(isDoubleOne(roll) ? 'doubleOne' : 'miss', 'main')
  if (isDoubleSix(roll)) return lesson('doubleSix', best.manoeuvre.id)
  return towards(cards.find((card) => card.isMatched) ?? best, attack.isShifted.value)
}
