import { defineStore } from 'pinia'
import { markRaw, shallowRef, watch } from 'vue'
import type { PowerDraft } from '@/services/compendium/powerDraft'
import { archivePower } from '@/services/gm/powers'
import type { CompendiumNews } from './compendium'
import { useDeviceStore } from './device'
import { useGmStore } from './gm'

/** What the Compendium's pages of Powers hand to each other. None of it is saved. */
export const usePowerShelfStore = defineStore('powerShelf', () => {
  const device = useDeviceStore()
  const gm = useGmStore()

  /** What the last page did, for the list to say. */
  const news = shallowRef<{ what: CompendiumNews['what']; powerIds: string[] } | null>(null)
  /** The Power that was last opened or saved, for the list to scroll back to. */
  const lastPowerId = shallowRef('')
  /** Drafts whose editor was left while the PIN pad covered it, so that nobody could be asked. */
  const drafts = markRaw(new Map<string, PowerDraft>())

  /** Resolves to whether it was saved. */
  async function setArchived(powerId: string, archived: boolean): Promise<boolean> {
    const { ok } = await gm.act(archivePower, { powerId, archived })
    if (ok) news.value = { what: archived ? 'archived' : 'restored', powerIds: [powerId] }
    return ok
  }

  watch(
    () => device.space,
    () => drafts.clear(),
  )

  return { news, lastPowerId, drafts, setArchived }
})
