import type { Condition } from '@/services/hero/condition'
import type { TestFamily } from '@tests/support/family'
import { Actor, type Doings } from './Actor'
import type { Child } from './people'

/** A child at the family's tablet. */
export class Player extends Actor {
  readonly heroId: string
  /** They don't touch the tablet today. */
  isIdle = false

  constructor(
    readonly child: Child,
    tablet: TestFamily,
    seed: string,
    doings: Doings,
  ) {
    super(tablet, `${seed}/${child.id}`, doings)
    this.heroId = child.id
  }

  get condition(): Condition {
    return this.device.condition(this.heroId)
  }

  feelsLike(habit: keyof Child['habits']): boolean {
    return this.dice.chance(this.child.habits[habit])
  }
}
