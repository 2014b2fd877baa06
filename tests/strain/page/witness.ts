import type { Router } from 'vue-router'
import type { Change } from '@/model/state'
import type { Action, Outcome } from '@/services/outcome'
import type { useDeviceStore } from '@/stores/device'
import type { useFamilyStore } from '@/stores/family'
import type { useNoticeStore } from '@/stores/notices'

/** What a page tells the run as it happens, so that it is known even if the browser dies. Rows are `KIND/ID`. */
export type Word =
  | { tapped: string }
  | { saving: { puts: string[]; drops: string[] } }
  /** How often each row has now been written, or 0 for one that is gone. */
  | { confirmed: Record<string, number> }
  | { unsaved: true }
  | { fault: string }

export interface Inside {
  router: Router
  family: ReturnType<typeof useFamilyStore>
  device: ReturnType<typeof useDeviceStore>
  notices: ReturnType<typeof useNoticeStore>
}

declare global {
  interface Window {
    /** Milliseconds by which the page's clock is ahead of the machine's. */
    clockShift: number
    inside: Inside
    /** The kinds of row that each saved action has put, in order. */
    savedKinds: string[][]
    tell(word: Word): void
  }
}

/** Runs in the page, before the app. It moves the clock, and reports every action on its way to the disk. */
export function witness(): void {
  const realNow = Date.now
  Date.now = () => realNow() + window.clockShift
  window.tell = (word) => console.debug(`strain ${JSON.stringify(word)}`)
  window.savedKinds = []

  const keyOf = ({ row }: Change) => `${row.kind}/${row.id}`
  const lastWriter = new Map<string, unknown>()
  const unsavedClaims = new Set<unknown>()

  function follow(args: unknown[], after: (callback: (outcome: Outcome) => void) => void) {
    const action = args[0] as Action<unknown>
    let wasTried = false
    args[0] = ((state, input, context) => {
      const outcome = action(state, input, context)
      if (!outcome.ok || outcome.changes.length === 0) return outcome
      wasTried = true
      for (const change of outcome.changes) lastWriter.set(keyOf(change), args)
      if (outcome.events.some(({ type }) => type === 'claimed')) unsavedClaims.add(args)
      const keys = (isPut: boolean) => outcome.changes.filter(({ op }) => isPut === (op === 'put')).map(keyOf)
      window.tell({ saving: { puts: keys(true), drops: keys(false) } })
      return outcome
    }) satisfies Action<unknown>
    after((outcome) => {
      unsavedClaims.delete(args)
      if (!wasTried) return
      if (!outcome.ok) return window.tell({ unsaved: true })
      const { state } = window.inside.family
      const latest = outcome.changes.filter((change) => lastWriter.get(keyOf(change)) === args)
      const writes = ({ op, row }: Change) => (op === 'put' ? (state[row.kind].get(row.id)?.n ?? 1) : 0)
      window.savedKinds.push(outcome.changes.filter(({ op }) => op === 'put').map(({ row }) => row.kind))
      window.tell({ confirmed: Object.fromEntries(latest.map((change) => [keyOf(change), writes(change)])) })
    })
  }

  /** The app has no hook for tests, so this goes through what Vue leaves on its root element. */
  function attach(): boolean {
    type Root = { __vue_app__?: { config: { globalProperties: Globals } } }
    type Globals = { $router?: Router; $pinia: { _s: Map<string, never> } }
    const globals = (document.getElementById('app') as Root | null)?.__vue_app__?.config.globalProperties
    if (!globals?.$router) return false
    const store = (name: string) => globals.$pinia._s.get(name)!
    window.inside = {
      router: globals.$router,
      family: store('family'),
      device: store('device'),
      notices: store('notices'),
    }
    window.inside.family.$onAction(({ name, args, after }) => name === 'act' && follow(args, after as never))
    return true
  }

  let cheer: Element | null = null
  let claimsCheered = 0
  new MutationObserver(() => {
    if (!window.inside) attach()
    const shown = document.querySelector('[data-testid=cheer]')
    if (shown && shown !== cheer) {
      const claims = window.savedKinds.filter((kinds) => kinds.includes('claim')).length
      if (unsavedClaims.size > 0 && claims === claimsCheered)
        window.tell({ fault: 'A claim was celebrated before it was saved' })
      claimsCheered = claims
    }
    cheer = shown
  }).observe(document, { childList: true, subtree: true })
}
