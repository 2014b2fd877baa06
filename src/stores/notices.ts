import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Refusal } from '@/services/outcome'

/** What went wrong with storage. Each has its words under `mishaps` in the locales. */
export type Trouble =
  'snapshot-damaged' | 'repaired' | 'rebuilt' | 'lost' | 'unavailable' | 'disk-full' | 'not-saved'

/** What the app has to say, whichever page is open. */
export const useNoticeStore = defineStore('notices', () => {
  const trouble = shallowRef<Trouble | null>(null)
  const refusal = shallowRef<Refusal | null>(null)
  return { trouble, refusal }
})
