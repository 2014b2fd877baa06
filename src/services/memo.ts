/** Caches what is derived from an object that is never changed in place, for as long as it lives. */
export function memoOn<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => {
    if (!known.has(key)) known.set(key, derive(key))
    return known.get(key) as Value
  }
}

/**
 * Remembers the last result for each first input, and works it out again when any other input differs.
 * So a snapshot's state, which has tables of its own, doesn't push out the results of the open one.
 */
export function memoLast<Args extends unknown[], Value>(
  inputs: (...args: Args) => [object, ...unknown[]],
  derive: (...args: Args) => Value,
): (...args: Args) => Value {
  const known = new WeakMap<object, { inputs: unknown[]; value: Value }>()
  return (...args) => {
    const now = inputs(...args)
    let last = known.get(now[0])
    if (!last?.inputs.every((input, index) => input === now[index])) {
      last = { inputs: now, value: derive(...args) }
      known.set(now[0], last)
    }
    return last.value
  }
}
