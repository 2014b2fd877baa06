import { creatureOf } from '@/content/depths/floors'
import type { Attack, Interrupt } from '@/content/depths/floorSchema'
import type { Manoeuvre } from '@/content/depths/gearSchema'
import { manoeuvreOf } from '@/content/depths/weapons'
import type { Pair } from '@/model/depths/fields'
import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { sheetOf } from '../delver/sheet'
import { blowOf, coverFrom } from './blows'
import { type Spread, spreadOf, sumOf } from './damage'
import { isActiveIn } from './defences'
import { delverShift, fatigueOf, foeAt, foeShift, momentumOf, tiringRound } from './fighters'
import { costBetween, repeatCost } from './reach'
import { isDoubleSix, isSamePair } from './shifting'
import { type Danger, dangerOf } from './threat'
import { twistOf } from './twists'
import { combatLine } from './words'

export { bestAttack } from './assist'

/** The delver's Shift in this round, and what it is made of. */
export function shiftNow(run: Run): { total: number; parts: Line[] } {
  const extras = Object.entries({ fatigue: fatigueOf(run), momentum: momentumOf(run) })
  return {
    total: delverShift(run),
    parts: [
      combatLine('shift.own', { n: sheetOf(run.delver).shift }),
      ...extras.filter(([, n]) => n > 0).map(([part, n]) => combatLine(`shift.${part}`, { n })),
    ],
  }
}

/** Its damage is after everything: the exact strike, the twist, boosts and the interrupt. */
export interface AttackOption extends Spread {
  manoeuvre: Manoeuvre
  /** By the cheapest way. Null before the roll. */
  cost: number | null
  isReachable: boolean
  /** An unshifted match, or a natural 6-6. */
  isExact: boolean
  /** The cheapest way swaps the dice. */
  swaps: boolean
  interrupt: Interrupt | null
}

const UNROLLED = { cost: null, isReachable: false, isExact: false, swaps: false }

export function attackOptions(run: Run, target: number): AttackOption[] {
  return run.delver.manoeuvres.map((id) => {
    const manoeuvre = manoeuvreOf(id)
    const { reach, interrupt, changes } = blowOf(run, manoeuvre, foeAt(run, target))
    return { manoeuvre, ...(reach ?? UNROLLED), interrupt, ...spreadOf(manoeuvre.damage, sumOf(changes)) }
  })
}

/** From the dice showing. Arriving at a manoeuvre that is stiff costs its extra, and a 6-6 goes anywhere. */
export function costOfShifting(run: Run, to: Pair, swapped: boolean): number {
  const roll = run.combat?.dice
  if (!roll || isDoubleSix(roll)) return 0
  const extras = run.delver.manoeuvres
    .map((id) => manoeuvreOf(id))
    .filter(({ pair }) => isSamePair(pair, to))
    .map((manoeuvre) => repeatCost(run, manoeuvre))
  return costBetween(twistOf(run), roll, to, swapped) + (extras.length > 0 ? Math.min(...extras) : 0)
}

export interface FoeThreat extends Danger {
  shift: number
  /** Their damage is after the delver's armour and guard. */
  attacks: { attack: Attack; least: number; most: number }[]
  interrupts: { interrupt: Interrupt; isActive: boolean }[]
}

/** A foe's reply in this round. One that is dazed or gone has no chance to hit. */
export function foeThreat(run: Run, place: number): FoeThreat {
  const foe = foeAt(run, place)
  const { attacks, interrupts } = creatureOf(foe.creature)
  return {
    shift: foeShift(run, foe),
    attacks: attacks.map((attack) => {
      const { least, most } = spreadOf(attack.damage, sumOf(coverFrom(run, attack).changes))
      return { attack, least, most }
    }),
    interrupts: interrupts.map((interrupt) => ({
      interrupt,
      isActive: isActiveIn(interrupt, tiringRound(run)),
    })),
    ...(foe.dazed > 0 || foe.stamina === 0 ? { chanceToHit: 0, averageDamage: 0 } : dangerOf(run, foe)),
  }
}
