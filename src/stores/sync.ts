import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { Denied } from '@/model/protocol'
import type { Pairing } from '@/model/rights'
import { NOT_YET, type SyncStatus } from '@/model/syncStatus'
import { withFiles, withRevocation } from '@/services/syncMark'
import { stateOfDocuments } from '@/storage/backup'
import { NO_NOTES } from '@/storage/device'
import { newLink, Replica } from '@/sync/Replica'
import { ServerClient } from '@/sync/ServerClient'
import { Syncer } from '@/sync/Syncer'
import { watchClock } from './clockWatch'
import { useDeviceStore } from './device'
import { useFamilyStore } from './family'
import { useGmStore } from './gm'
import { useMediaStore } from './media'
import { usePairingStore } from './pairing'

/** A phone that slept this long has as a rule lost its connection without hearing of it. */
const STALE_AFTER_MS = 10_000

/**
 * Keeps the family in step with its server for as long as the device is paired, and pairs and unpairs it.
 * It is only ever loaded on demand. What asks the server rejects with `Denied` or `Unreachable`.
 */
export const useSyncStore = defineStore('sync', () => {
  const device = useDeviceStore()
  const family = useFamilyStore()
  const gm = useGmStore()
  const media = useMediaStore()
  const place = usePairingStore()

  const rows = shallowRef(NOT_YET)
  let syncer: Syncer | null = null
  let settling: Promise<unknown> = Promise.resolve()

  /** The server's routes, with this device's token. */
  const client = computed(() => place.pairing && new ServerClient(place.pairing.server, place.pairing.token))

  /** Stops syncing, does the work, and starts again if the device is then paired. */
  function paused(work: () => unknown = () => {}): Promise<unknown> {
    const result = settling.then(async () => {
      await syncer?.stop()
      syncer = null
      rows.value = NOT_YET
      try {
        await work()
      } finally {
        await start(family.isSettled ? place.pairing : null)
      }
    })
    settling = result.catch(() => {})
    return result
  }

  async function start(pairing: Pairing | null): Promise<void> {
    if (!pairing) return
    await family.withVault(async (vault) => {
      syncer = new Syncer(vault, pairing, { status: (status) => (rows.value = status), paired: place.set })
    })
  }

  function checkAllowed(): void {
    if (!gm.isAllowed()) throw new Denied('forbidden', 'The Game Master’s side is locked.')
  }

  async function forgetFamily(): Promise<void> {
    place.set(null)
    gm.lockNow()
    await family.withVault((vault) => vault.destroy())
    device.note(NO_NOTES)
    await family.enter('family')
  }

  /** Puts this device's family, with all its history, on a server. It is sent in the background. */
  async function moveTo(server: string, setupCode: string, deviceName: string): Promise<void> {
    checkAllowed()
    const pairing = { server, ...(await new ServerClient(server).addFamily(setupCode, deviceName)) }
    await paused(async () => {
      const link = newLink(pairing, 'offering')
      const isLinked = await family.withVault((vault) =>
        new Replica(vault).relink(() => link).then(() => true),
      )
      if (isLinked) place.set(pairing)
    })
  }

  /** Any other family on this device is erased, so ask first. The new one has come once `family.family` is set. */
  async function join(server: string, code: string): Promise<void> {
    if (family.family && device.space === 'family' && !place.pairing) checkAllowed()
    const pairing = { server, ...(await new ServerClient(server).join(code)) }
    const last = place.pairing && client.value && { client: client.value, id: place.pairing.deviceId }
    await paused(async () => {
      if (device.space !== 'family') await family.enter('family')
      if (place.pairing?.familyId !== pairing.familyId) await forgetFamily()
      place.set(pairing)
    })
    void last?.client.revoke(last.id).catch(() => {})
  }

  /** A server that can't be reached keeps the device in its list, until a Game Master revokes it. */
  function signOff(): void {
    if (place.pairing) client.value?.revoke(place.pairing.deviceId).catch(() => {})
  }

  function unlink(): Promise<unknown> {
    return paused(async () => {
      const pairing = place.pairing
      place.set(null)
      const isDone = await family.withVault((vault) =>
        new Replica(vault).relink(() => undefined).then(() => true),
      )
      if (!isDone) place.set(pairing)
    })
  }

  /** Without all of its history, a record can't stand alone. */
  function checkWhole(): void {
    checkAllowed()
    if (!family.hasAllHistory) throw new Denied('gap', 'Not all of the family has arrived.')
  }

  /** Files are fetched as they are needed, so some may be only on the server. */
  async function fetchFiles(): Promise<void> {
    const documents = media.areRowsSynced && (await family.withVault((vault) => vault.documents()))
    if (documents) await media.gather(stateOfDocuments(documents))
  }

  /** The family stays on this device, which from now on is on its own. Other devices go on together. */
  async function leave(): Promise<void> {
    checkWhole()
    await fetchFiles()
    signOff()
    await unlink()
  }

  /** Erases the family from the server, which cuts every device off. This one keeps the family. */
  async function eraseFromServer(): Promise<void> {
    checkWhole()
    await fetchFiles()
    await client.value?.eraseFamily()
    await unlink()
  }

  /** Takes the family off this device, with whatever it has not yet sent. The server keeps it. */
  async function removeFromDevice(): Promise<void> {
    if (family.family && !place.isHeroDevice) checkAllowed()
    signOff()
    await paused(forgetFamily)
  }

  function retry(): void {
    syncer?.retry()
    media.retry()
  }

  const forgetUnfiled = (): Promise<void> => family.withVault(async () => syncer?.forgetUnfiled())

  /** Keeps the server's last word for the next launch, and gives it. */
  function noteRevocation({ trouble, phase }: SyncStatus): boolean {
    const id = place.pairing?.deviceId
    const { revokedAs: before } = device.notes
    const revokedAs = id && trouble === 'unauthorized' ? id : phase === 'synced' ? '' : before
    if (revokedAs !== before) device.note({ revokedAs })
    return revokedAs === id
  }

  watch(
    [rows, () => media.status],
    ([status, files]) => {
      media.areRowsSynced = status.phase === 'synced'
      place.status = withFiles(withRevocation(status, noteRevocation(status)), files)
    },
    { flush: 'sync' },
  )
  watch(
    () => family.isSettled && place.pairing && `${place.pairing.server}/${place.pairing.token}`,
    () => void paused(),
    { immediate: true },
  )
  watch(
    () => family.state,
    () => syncer?.nudge(),
    { flush: 'sync' },
  )
  watchClock(async () => (await client.value?.info())?.now)
  window.addEventListener('online', () => syncer?.reconnect())
  window.addEventListener('offline', () => syncer?.reconnect())
  let hiddenAt = 0
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) hiddenAt = Date.now()
    else if (Date.now() - hiddenAt > STALE_AFTER_MS) syncer?.reconnect()
    else retry()
  })

  return { client, moveTo, join, leave, eraseFromServer, removeFromDevice, retry, forgetUnfiled }
})
