export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** The list from before if it has the same items, so that what was cached on it is kept. */
export function reusing<Item>(before: Item[] | undefined, list: Item[]): Item[] {
  return before?.length === list.length && before.every((item, at) => item === list[at]) ? before : list
}

/** By code unit, not by locale: every device must put ids and days in the same order. */
export const compareText = (one: string, other: string): number => (one < other ? -1 : one > other ? 1 : 0)

/** The item with the greatest key, such as the latest day. */
export function greatest<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item | undefined {
  let best: Item | undefined
  for (const item of items) if (best === undefined || keyOf(item) > keyOf(best)) best = item
  return best
}
