import { onMounted, onScopeDispose } from 'vue'
import type { Instant } from '@/model/terms'
import { readClock } from '@/platform/clock'

export { readClock }
export { fetchPack } from '@/platform/packs'

/** Calls back before each frame, for as long as the calling component lives. `ms` is the time since the last. */
export function useFrames(draw: (at: Instant, ms: number) => void): void {
  let request = 0
  let last: number | undefined
  function frame(time: number): void {
    request = requestAnimationFrame(frame)
    const ms = Math.max(0, time - (last ?? time))
    last = time
    draw(readClock(), ms)
  }
  onMounted(() => (request = requestAnimationFrame(frame)))
  onScopeDispose(() => cancelAnimationFrame(request))
}
