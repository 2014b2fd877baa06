import { onScopeDispose } from 'vue'
import type { Presence } from '@/model/vale/presence'
import { memoOn } from '@/services/memo'
import { TELL_EVERY_MS } from '@/services/vale/company/together'
import { useCompany } from '@/stores/company'

export interface Telling {
  /** What the other devices say now, less anything of the wrong shape. */
  heard(): Presence[]
  /** For every frame. It sends only news, and only so often. */
  tell(ms: number, presence: () => Presence): void
}

export function useTelling(): Telling {
  const company = useCompany()
  let read: ((state: object) => Presence | null) | undefined
  let fetching: Promise<unknown> | undefined
  let told = ''
  let sinceMs = TELL_EVERY_MS

  // A hidden page has no frames, and would leave its hero standing there.
  function hide(): void {
    if (!document.hidden) return
    told = ''
    company.share(null)
  }
  document.addEventListener('visibilitychange', hide)
  onScopeDispose(() => document.removeEventListener('visibilitychange', hide))

  return {
    heard() {
      const states = company.others()
      // A hero who is alone never needs the schema.
      if (states.length > 0)
        fetching ??= import('@/model/vale/presence').then(
          ({ readPresence }) => (read = memoOn(readPresence)),
          () => {},
        )
      return states.flatMap((state) => (state instanceof Object && read?.(state)) || [])
    },
    tell(ms, presence) {
      sinceMs += ms
      if (sinceMs < TELL_EVERY_MS) return
      sinceMs = 0
      const state = presence()
      const text = JSON.stringify(state)
      if (text !== told) company.share(state)
      told = text
    },
  }
}
