import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { Denied } from '@/model/protocol'
import type { DeviceInfo, Invitation, NewCalendar, NewToken, TokenRole } from '@/model/serverApi'
import { type Profile, tidyName } from '@/services/joining/checks'
import { readSettings, writeSettings } from '@/storage/device'
import type { ServerClient } from '@/sync/ServerClient'
import { useGmStore } from './gm'
import { usePairingStore } from './pairing'
import { useSyncStore } from './sync'
import { type Trouble, troubleOf } from './syncTrouble'

const SHARED_ADDRESS_KEY = 'chorebound.sharedAddress'

export type FamilyDevice = DeviceInfo & Profile

const isDevice = (each: DeviceInfo): each is FamilyDevice => each.role === 'gm' || each.role === 'hero'

const tidy = ({ name, role, heroes }: Profile): Profile => ({ name: tidyName(name), role, heroes })

/** The family's devices as the server lists them, and what a Game Master does to them. */
export const useFamilyDevicesStore = defineStore('familyDevices', () => {
  const gm = useGmStore()
  const place = usePairingStore()
  const sync = useSyncStore()

  /** Null until the server has answered. Tokens for programs are left out. */
  const all = shallowRef<FamilyDevice[] | null>(null)
  /** The tokens for programs, and the calendar addresses. */
  const apps = shallowRef<DeviceInfo[] | null>(null)
  /** Why the list may be out of date. */
  const trouble = shallowRef<Trouble | null>(null)
  /** Where other devices reach a server that this one knows as localhost. */
  const sharedAddress = shallowRef(readSettings(SHARED_ADDRESS_KEY, { typed: '' }).typed)
  /** A code that the server hasn't yet heard is cancelled. Each refresh tries again. */
  const uncancelled = shallowRef<string | null>(null)
  let asked = 0
  let shown = 0

  const isOnlyGm = computed(() => all.value?.filter(({ role }) => role === 'gm').length === 1)

  /** It only takes away, so it needs no PIN: the lock may have closed over the sheet. */
  async function cancelCode(code: string): Promise<void> {
    try {
      await sync.client?.cancelCode(code)
      if (uncancelled.value === code) uncancelled.value = null
    } catch {
      uncancelled.value = code
    }
  }

  async function refresh(): Promise<void> {
    if (uncancelled.value) void cancelCode(uncancelled.value)
    const turn = ++asked
    const answer = await sync.client?.devices().catch(troubleOf)
    // A slow answer must not bring back a device that has since been revoked.
    if (!answer || turn < shown) return
    shown = turn
    trouble.value = Array.isArray(answer) ? null : answer
    if (!Array.isArray(answer)) return
    all.value = answer.filter(isDevice)
    apps.value = answer.filter((each) => !isDevice(each))
  }

  async function ask<Result>(work: (client: ServerClient) => Promise<Result>): Promise<Result> {
    if (!sync.client || !gm.isAllowed()) throw new Denied('forbidden', 'The Game Master’s side is locked.')
    return work(sync.client).finally(refresh)
  }

  const invite = (profile: Profile): Promise<Invitation> => ask((client) => client.invite(tidy(profile)))
  const change = (id: string, profile: Profile): Promise<DeviceInfo> =>
    ask((client) => client.changeDevice(id, tidy(profile)))
  const revoke = (id: string): Promise<void> => ask((client) => client.revoke(id))
  const addToken = (name: string, role: TokenRole): Promise<NewToken> =>
    ask((client) => client.call('POST', 'tokens', { name: tidyName(name), role }))
  const replaceCalendar = (heroId: string): Promise<NewCalendar> =>
    ask((client) => client.call('POST', `heroes/${heroId}/calendar`))

  function shareAt(typed: string): void {
    writeSettings(SHARED_ADDRESS_KEY, { typed: (sharedAddress.value = typed) })
  }

  watch(
    () => place.pairing?.token,
    () => {
      all.value = apps.value = trouble.value = uncancelled.value = null
      shown = ++asked
    },
    { flush: 'sync' },
  )

  return {
    all,
    apps,
    trouble,
    sharedAddress,
    isOnlyGm,
    refresh,
    invite,
    uncancelled,
    cancelCode,
    change,
    revoke,
    addToken,
    replaceCalendar,
    shareAt,
  }
})
