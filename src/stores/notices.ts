import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Refusal } from '@/services/outcome'

/** What went wrong with storage. Each has its words under `mishaps` in the locales. */
export type Trouble =
  'snapshot-damaged' | 'repaired' | 'rebuilt' | 'lost' | 'unavailable' | 'disk-full' | 'not-saved'

/** Code that couldn't be fetched, or that threw. `path` is the page that then didn't open. */
export interface Breakdown {
  error: unknown
  path?: string
}

/** What the app has to say, whichever page is open. */
export const useNoticeStore = defineStore('notices', () => {
  const trouble = shallowRef<Trouble | null>(null)
  const refusal = shallowRef<Refusal | null>(null)
  const breakdown = shallowRef<Breakdown | null>(null)
  return { trouble, refusal, breakdown }
})
