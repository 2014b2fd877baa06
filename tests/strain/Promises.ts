import { type FamilyState, rowsOf } from '@/model/state'
import type { Word } from './page/witness'

/** What the app has confirmed, kept outside the browser. */
export class Promises {
  /** By `KIND/ID`, as in `Word`. */
  private readonly writes = new Map<string, number>()
  /** Actions that have been handed to the record, and of those the ones that it has answered. */
  begun = 0
  confirmed = 0
  unsaved = 0
  /** The kinds of row that were saved, which show how far play has reached. */
  readonly kinds = new Set<string>()

  hear(word: Word): void {
    if ('saving' in word) {
      this.begun += 1
      // An action that is cut short may or may not have been saved, and either is right.
      for (const key of word.saving.drops) this.writes.delete(key)
      for (const key of word.saving.puts) if (this.writes.get(key) === 0) this.writes.delete(key)
    } else if ('confirmed' in word) {
      this.confirmed += 1
      for (const [key, writes] of Object.entries(word.confirmed)) {
        this.writes.set(key, writes)
        this.kinds.add(key.split('/')[0]!)
      }
    } else if ('unsaved' in word) this.unsaved += 1
  }

  /** The rows that are missing, older than was confirmed, or back after being removed. */
  brokenIn(whole: FamilyState): string[] {
    const found = new Map(rowsOf(whole).map(({ kind, id, n }) => [`${kind}/${id}`, n]))
    return [...this.writes]
      .filter(([key, writes]) => (writes === 0 ? found.has(key) : (found.get(key) ?? 0) < writes))
      .map(([key]) => key)
  }

  /** A page may go on saving while its disk is read, so only what was confirmed before that counts. */
  copy(): Promises {
    const copy = new Promises()
    this.writes.forEach((writes, key) => copy.writes.set(key, writes))
    return copy
  }

  forget(): void {
    this.writes.clear()
  }
}
