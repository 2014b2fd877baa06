import type { FamilyState } from '@/model/state'
import type { Day, TimeOfDay } from '@/model/terms'
import { calendarOf } from '@/services/calendar/familyCalendar'
import type { GameEvent } from '@/services/events'
import { hashText } from '@/services/hash'
import type { Action } from '@/services/outcome'
import { Dice } from '@tests/support/dice'
import { instantIn, type TestFamily } from '@tests/support/family'

/** How often each thing was done, by what the report calls it. */
export type Doings = Map<string, number>

/** Someone at a device, with dice of their own. */
export class Actor {
  readonly dice: Dice

  constructor(
    readonly device: TestFamily,
    seed: string,
    private readonly doings: Doings,
  ) {
    this.dice = new Dice(hashText(seed))
  }

  get state(): FamilyState {
    return this.device.state
  }

  get today(): Day {
    return this.device.today
  }

  /** Whoever had the device before may have kept it past that time. */
  arrive(day: Day, time: TimeOfDay): void {
    const at = instantIn(calendarOf(this.state).zone, `${day} ${time}`)
    this.device.setClock(Math.max(this.device.at, at))
  }

  note(what: string, times = 1): void {
    this.doings.set(what, (this.doings.get(what) ?? 0) + times)
  }

  /** For what the screen offers: a refusal is a fault, and throws. */
  does<Input>(what: string | null, action: Action<Input>, input: Input): GameEvent[] {
    this.device.at += 1000
    const events = this.device.must(action, input)
    if (what) this.note(what)
    return events
  }

  /** For a tap that may fairly be refused. */
  tries<Input>(what: string | null, action: Action<Input>, input: Input): boolean {
    this.device.at += 1000
    const { ok } = this.device.act(action, input)
    if (ok && what) this.note(what)
    return ok
  }
}
