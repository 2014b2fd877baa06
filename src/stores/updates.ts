import { defineStore } from 'pinia'
import { onScopeDispose } from 'vue'
import { holdUpdates, watchForUpdates } from '@/platform/updates'

export const useUpdateStore = defineStore('updates', () => {
  /** A new version is taken as soon as no tab has a fight or a form open. */
  function watch(): void {
    const updates = watchForUpdates(() => updates.apply())
  }
  return { watch }
})

/** Keeps the app on its present version for as long as the calling component lives. */
export function useUpdateHold(): void {
  onScopeDispose(holdUpdates())
}
