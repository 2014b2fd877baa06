import { computed, type ComputedRef, watch } from 'vue'
import type { Player } from '@/components/hero/player'
import { NOTE_EVERY_MS, playLeftMs } from '@/services/hero/playTime'
import { useHeartbeat } from '@/stores/heartbeat'

/** The play time that is left today, which `note` runs down while the page is seen. A test run has no limit. */
export function usePlayTime(player: Player, note: () => void): ComputedRef<number> {
  const leftMs = computed(() =>
    player.isTest ? Infinity : playLeftMs(player.state.value, player.heroId, player.today.value),
  )
  useHeartbeat(NOTE_EVERY_MS, () => leftMs.value > 0 && leftMs.value < Infinity && note())
  // The last note is due as the time ends, and not a beat later.
  watch(
    [leftMs, () => player.state.value.played],
    ([left], _, onCleanup) => {
      if (left === 0 || left >= NOTE_EVERY_MS) return
      const timer = setTimeout(() => document.hidden || note(), left)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  return leftMs
}
