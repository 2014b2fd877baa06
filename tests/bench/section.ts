import type { Day, Instant } from '@/model/terms'
import type { tenYearFamily } from './families'

export interface Setting {
  /** Empty, on the checkout's disk, and removed afterwards. */
  folder: string
  site: string
  /** The empty Ionic app, built when it is first asked for. */
  emptySite(): string
  today: Day
  /** The clock of every browser and family server. It starts at 09:00 UTC on `today`. */
  now(): Instant
  runs: number
  families: number
  tenYears(): ReturnType<typeof tenYearFamily>
  /** Run when the section ends, the last first. */
  atEnd(cleanup: () => unknown): void
}

/** Gives rows of the table, and sentences to go beneath it. */
export type Section = (setting: Setting) => Promise<{ rows: string[][]; notes: string[] }>
