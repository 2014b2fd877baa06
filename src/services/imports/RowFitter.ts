import { timeSchema } from '@/model/fields'
import { LIMITS, type TimeOfDay } from '@/model/terms'
import { clipped } from './names'
import { type Note, note } from './reading'

type NumberField = 'stars' | 'xp' | 'gp' | 'ap' | 'minutes' | 'perWeek'

/** A terminal's colour codes, and control characters other than white space. */
const UNSEEN = /\p{Cc}(?<!\s)\[[\d;]*m|(?!\s)\p{Cc}/gu

/** Brings one row's fields within the game's limits, and notes each change. Its words are under `files.fitted`. */
export class RowFitter {
  readonly result = { warnings: [] as Note[], isUnfit: false }

  constructor(private readonly row: number | null) {}

  text(field: 'title' | 'step' | 'notes', given: string, max: number): string {
    const seen = given.replace(UNSEEN, '')
    const whole = (field === 'notes' ? seen : seen.replace(/\s+/g, ' ')).trim()
    const text = clipped(whole, max)
    if (text !== whole) this.warn(field, { max })
    return text
  }

  /** The nearest whole number that is allowed. */
  whole(field: NumberField, given: number | undefined, min: number, max: number): number | undefined {
    if (given === undefined) return undefined
    const used = Math.min(max, Math.max(min, Math.round(given) || 0))
    if (used !== given) this.warn(field, { given, used, min, max })
    return used
  }

  known(
    field: 'picture' | 'beast',
    id: string | undefined,
    knows: (id: string) => boolean,
  ): string | undefined {
    if (!id || knows(id)) return id || undefined
    this.warn(field, { name: clipped(id, LIMITS.name) })
    return undefined
  }

  steps<Step>(steps: Step[]): Step[] {
    if (steps.length > LIMITS.chores) this.warn('steps', { max: LIMITS.chores })
    return steps.slice(0, LIMITS.chores)
  }

  time(given: TimeOfDay | null): TimeOfDay | null {
    if (given === null || timeSchema.safeParse(given).success) return given
    this.warn('time', { given: clipped(given, LIMITS.name) })
    return null
  }

  giveUp(cause: 'noTitle' | 'badSchedule' | 'unsound'): void {
    this.warn(cause, {})
    this.result.isUnfit = true
  }

  private warn(cause: string, params: Note['params']): void {
    const code = `files.fitted.${cause}`
    if (!this.result.warnings.some((each) => each.code === code))
      this.result.warnings.push(note(this.row, code, params))
  }
}
