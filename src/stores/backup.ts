import { defineStore } from 'pinia'
import { computed } from 'vue'
import { readClock } from '@/platform/clock'
import { saveFile } from '@/platform/files'
import { daysBetween } from '@/services/calendar/days'
import { nowIn } from '@/services/calendar/familyCalendar'
import { lastingTrouble } from '@/services/syncMark'
import {
  type Backup,
  type BackupFault,
  type Contents,
  contentsOf,
  readBackup,
  stateOfDocuments,
  writeBackup,
} from '@/storage/backup'
import { useDeviceStore } from './device'
import { useFamilyStore } from './family'
import { useGmStore } from './gm'
import type { useMediaStore } from './media'
import { usePairingStore } from './pairing'

export type { Backup, BackupFault, Contents }

const REMIND_AFTER_DAYS = 30

const loadMedia = async (): Promise<ReturnType<typeof useMediaStore>> =>
  (await import('./media')).useMediaStore()

export const useBackupStore = defineStore('backup', () => {
  const device = useDeviceStore()
  const family = useFamilyStore()
  const gm = useGmStore()
  const place = usePairingStore()

  const lastBackupAt = computed(() => device.notes.lastBackupAt || null)

  /** Neither a server nor a backup from the last 30 days. A family's first day, and the demo, have nothing to lose yet. */
  const isReminderDue = computed(() => {
    if (device.space === 'demo' || !family.family || family.today <= family.family.foundedOn) return false
    if (!family.hasAllHistory || (place.pairing && !lastingTrouble(place.status))) return false
    const last = lastBackupAt.value
    return last === null || daysBetween(nowIn(family.state, last).day, family.today) > REMIND_AFTER_DAYS
  })

  /** Until every month has come from the server, a backup would have gaps, and so would a restore's undo. */
  const mayUseRecord = (): boolean => gm.isAllowed() && family.hasAllHistory

  /** With no family yet there is no PIN to ask for, and nothing to protect, unless one is on its way. */
  const mayReplace = (): boolean => (family.family ? mayUseRecord() : !place.pairing)

  /** Hands the browser the file, and gives its name, and how many photos and recordings couldn't be had. */
  async function download(withFiles = false): Promise<{ name: string; missing: number } | null> {
    const documents = mayUseRecord() && (await family.withVault((vault) => vault.documents()))
    if (!documents) return null
    const gathered = withFiles ? await (await loadMedia()).gather(stateOfDocuments(documents)) : undefined
    const at = readClock()
    const name = `chorebound-backup-${family.today}.json`
    const file = new Blob(writeBackup(documents, at, gathered?.files), { type: 'application/json' })
    if (!(await saveFile(name, file))) return null
    device.note({ lastBackupAt: at })
    return { name, missing: gathered?.missing ?? 0 }
  }

  /** Reads a file without changing anything. */
  async function inspect(file: Blob): Promise<Backup | BackupFault> {
    try {
      return readBackup(new Uint8Array(await file.arrayBuffer()))
    } catch {
      // Too large to hold as text, or gone from the disk since it was picked.
      return 'foreign'
    }
  }

  /** What a restore would replace. */
  async function presentContents(): Promise<Contents | null> {
    const documents = family.family && (await family.withVault((vault) => vault.documents()))
    return documents ? contentsOf(documents) : null
  }

  async function restore(backup: Backup): Promise<boolean> {
    if (!mayReplace()) return false
    const isFirstFamily = !family.family
    const restoreRows = async (): Promise<boolean> =>
      (await family.withVault((vault) => vault.restore(backup.documents).then(() => true))) ?? false
    const { files } = backup
    const restored = await (files.length > 0
      ? (await loadMedia()).restore(files, restoreRows)
      : restoreRows())
    if (restored && isFirstFamily) device.note({ lastBackupAt: backup.savedAt })
    return restored
  }

  async function undoRestore(): Promise<boolean> {
    return (
      mayUseRecord() && ((await family.withVault((vault) => vault.undoRestore().then(() => true))) ?? false)
    )
  }

  return { lastBackupAt, isReminderDue, download, inspect, presentContents, restore, undoRestore }
})
