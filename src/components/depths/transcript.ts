import { type Ref, shallowRef, watch } from 'vue'
import type { Line } from '@/model/line'
import type { Game } from '@/services/depths/turn'

/** A run saves only its newest lines. This follows its count of them, so moves on another device show too. */
export function useTranscript(
  game: Readonly<Ref<Game | null>>,
  runId: Readonly<Ref<string | null>>,
): Ref<Line[]> {
  const lines = shallowRef<Line[]>([])
  watch(
    () => ({ run: game.value?.run, id: runId.value }),
    ({ run, id }, last) => {
      const log = run?.log ?? []
      const added = run && last?.run && id === last.id ? run.logged - last.run.logged : -1
      if (added < 0 || added > log.length) lines.value = log
      else if (added > 0) lines.value = [...lines.value, ...log.slice(-added)]
    },
    { immediate: true, flush: 'sync' },
  )
  return lines
}
