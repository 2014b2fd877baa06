import { onScopeDispose } from 'vue'
import type { Point } from '@/services/vale/game'

const WAYS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
}

/** Gives the way in which the held keys point. They count only while `isOn`, since sheets have their own use for them. */
export function useSteering(isOn: () => boolean): () => Point | null {
  const held = new Set<string>()
  const stop = new AbortController()
  const { signal } = stop

  function press(event: KeyboardEvent): void {
    if (!(event.code in WAYS) || !isOn() || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    held.add(event.code)
  }
  addEventListener('keydown', press, { signal })
  addEventListener('keyup', ({ code }) => held.delete(code), { signal })
  // A key that is let go in another window sends no event.
  addEventListener('blur', () => held.clear(), { signal })
  onScopeDispose(() => stop.abort())

  return () => {
    if (!isOn()) held.clear()
    let [x, y] = [0, 0]
    for (const code of held) [x, y] = [x + (WAYS[code]?.[0] ?? 0), y + (WAYS[code]?.[1] ?? 0)]
    const length = Math.hypot(x, y)
    return length === 0 ? null : { x: x / length, y: y / length }
  }
}
