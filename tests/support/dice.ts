import { chanceOf } from '@/services/hash'

/** Thrown when a move has nothing to act on in this state, such as an approval with no claim. */
export class NothingToPick extends Error {}

/** The choices within one move. The same seed makes the same choices in the same state. */
export class Dice {
  private rolls = 0

  constructor(private readonly seed: number) {}

  /** Both ends included. */
  whole(min: number, max: number): number {
    return min + Math.floor(chanceOf(this.seed, this.rolls++) * (max - min + 1))
  }

  chance(percent: number): boolean {
    return this.whole(1, 100) <= percent
  }

  pick<Item>(items: Iterable<Item>): Item {
    const all = [...items]
    if (all.length === 0) throw new NothingToPick()
    return all[this.whole(0, all.length - 1)] as Item
  }

  /** Mostly an item that suits; now and then any, so that refusals are played too. */
  prefer<Item>(items: Iterable<Item>, suits: (item: Item) => unknown): Item {
    const all = [...items]
    const suited = all.filter(suits)
    return this.pick(suited.length > 0 && this.chance(90) ? suited : all)
  }

  /** At least one, in their order. */
  some<Item>(items: readonly Item[]): Item[] {
    const sure = this.pick(items)
    return items.filter((item) => item === sure || this.chance(50))
  }
}
