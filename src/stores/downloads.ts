import { defineStore } from 'pinia'
import { saveFile } from '@/platform/files'
import { useFamilyStore } from './family'
import { useGmStore } from './gm'

interface FileType {
  ending: string
  type: string
}

export const useDownloadsStore = defineStore('downloads', () => {
  const family = useFamilyStore()
  const gm = useGmStore()

  /** Hands the browser a file named for today, and gives its name unless it was turned down. It is for what a hero may have. */
  async function saveForHero(kind: string, { ending, type }: FileType, text: string): Promise<string | null> {
    const name = `chorebound-${kind}-${family.today}.${ending}`
    return (await saveFile(name, new Blob([text], { type }))) ? name : null
  }

  /** Null while the Game Master's side is locked. */
  const save = async (kind: string, type: FileType, text: string): Promise<string | null> =>
    gm.isAllowed() ? saveForHero(kind, type, text) : null

  return { save, saveForHero }
})
