import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import type { QuestDraft } from '@/services/compendium/draft'
import { useDeviceStore } from './device'

export interface CompendiumNews {
  what: 'saved' | 'added' | 'archived' | 'restored'
  questIds: string[]
}

/** What the Compendium's pages hand to each other. None of it is saved. */
export const useCompendiumStore = defineStore('compendium', () => {
  const device = useDeviceStore()

  /** What the last page did, for the list to say. */
  const news = shallowRef<CompendiumNews | null>(null)
  /** The quest that was last opened or saved, for the list to scroll back to. */
  const lastQuestId = shallowRef('')
  const search = shallowRef('')
  const heroId = shallowRef('')
  /** Drafts whose editor was left while the PIN pad covered it, so that nobody could be asked. */
  const shelvedDrafts = new Map<string, QuestDraft>()

  function shelve(key: string, draft: QuestDraft): void {
    shelvedDrafts.set(key, draft)
  }

  function takeShelved(key: string): QuestDraft | undefined {
    const draft = shelvedDrafts.get(key)
    shelvedDrafts.delete(key)
    return draft
  }

  function clearFilters(): void {
    search.value = heroId.value = ''
  }

  watch(
    () => device.space,
    () => {
      clearFilters()
      shelvedDrafts.clear()
    },
  )

  return { news, lastQuestId, search, heroId, shelve, takeShelved, clearFilters }
})
