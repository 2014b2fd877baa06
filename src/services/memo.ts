/** Caches what is derived from an object that is never changed in place, for as long as it lives. */
export function memoOn<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => {
    if (!known.has(key)) known.set(key, derive(key))
    return known.get(key) as Value
  }
}

/** Remembers the last result only, and works it out again when any of `inputs` differs. */
export function memoLast<Args extends unknown[], Value>(
  inputs: (...args: Args) => unknown[],
  derive: (...args: Args) => Value,
): (...args: Args) => Value {
  let last: { inputs: unknown[]; value: Value } | undefined
  return (...args) => {
    const now = inputs(...args)
    if (!last?.inputs.every((input, index) => input === now[index])) {
      last = { inputs: now, value: derive(...args) }
    }
    return last.value
  }
}
