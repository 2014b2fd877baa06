import { archiveQuest } from '@/services/gm/compendium'
import { useCompendiumStore } from '@/stores/compendium'
import { useGmStore } from '@/stores/gm'

/** Archives a quest or brings it back, and leaves the news for the list. Resolves to whether it was saved. */
export function useArchiving(): (questId: string, archived: boolean) => Promise<boolean> {
  const compendium = useCompendiumStore()
  const gm = useGmStore()
  return async (questId, archived) => {
    const { ok } = await gm.act(archiveQuest, { questId, archived })
    if (ok) compendium.news = { what: archived ? 'archived' : 'restored', questIds: [questId] }
    return ok
  }
}
