import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Pairing } from '@/model/rights'
import { emptyState, type FamilyState, stateOf } from '@/model/state'
import type { Day, Instant, Month } from '@/model/terms'
import { everyTick, readClock } from '@/platform/clock'
import { newId, randomUint32 } from '@/platform/random'
import { laterOf, monthOf } from '@/services/calendar/days'
import { nowIn } from '@/services/calendar/familyCalendar'
import { type Action, type Context, type Now, type Outcome, refuse } from '@/services/outcome'
import type { FamilyRecord } from '@/storage/FamilyRecord'
import type { SetAside } from '@/storage/shelf'
import { readSnapshot } from '@/storage/snapshot'
import { mayHaveRecord, type Space } from '@/storage/spaces'
import type { Vault } from '@/storage/Vault'
import { useDeviceStore } from './device'
import { useNoticeStore } from './notices'

export interface ActOptions {
  /** Leaves the refusal to the caller. A failure to save is always shown. */
  quiet?: boolean
  /** For erasing: see `FamilyRecord.commit`. */
  purge?: boolean
}

/** Forms show `invalid` beside their fields, a lock shows its pad, and a second tap on a done thing needs no answer. */
const UNSPOKEN = ['invalid', 'locked', 'already-claimed', 'not-saved']

const CLOCK_CHECK_MS = 5000

/** The open family: its state, its time, and the one path by which every action is saved. */
export const useFamilyStore = defineStore('family', () => {
  const device = useDeviceStore()
  const notices = useNoticeStore()

  const state = shallowRef<FamilyState>(emptyState())
  /** False while the state is only the snapshot's. */
  const isOpen = shallowRef(false)
  /** The record couldn't be opened. The snapshot still shows, and can still be backed up. */
  const isUnavailable = shallowRef(false)
  /** False while the app is moving from one space's family to the other's. */
  const isSettled = shallowRef(true)
  const setAside = shallowRef<SetAside[]>([])
  const closedThrough = shallowRef<Month | null>(null)
  /** When the last restore was made, while it can still be undone. */
  const restoredAt = shallowRef<Instant | null>(null)
  const linkedPairing = shallowRef<Pairing | null>(null)
  /** False while old months are still on their way from a server. */
  const hasAllHistory = shallowRef(true)
  const instant = shallowRef(readClock())

  const family = computed(() => state.value.family.get('family'))
  const now = computed<Now>(() => nowIn(state.value, instant.value))
  const today = computed<Day>(() => now.value.day)

  let opened: Promise<Vault> | null = null
  let lastCommit: Promise<unknown> = Promise.resolve()

  const tick = (): void => void (instant.value = readClock())

  function show(record: FamilyRecord | null): void {
    tick()
    state.value = record?.state ?? emptyState()
    setAside.value = record?.setAside ?? []
    closedThrough.value = record?.closedThrough ?? null
    restoredAt.value = record?.head.previous?.replacedAt ?? null
    linkedPairing.value = record?.head.link?.pairing ?? null
    hasAllHistory.value = !record?.head.link?.heldFrom
    if (record && !isOpen.value) performance.mark('record-open')
    isOpen.value = record !== null
    isUnavailable.value = false
  }

  /** Yjs and the schemas come with it, so it is fetched only after the first paint. */
  function vault(): Promise<Vault> {
    const { space } = device
    opened ??= import('@/storage/Vault').then(
      ({ Vault }) =>
        new Vault(
          space,
          { device: device.settings.id, clock: readClock, newId, newClientId: randomUint32 },
          { changed: show, mishap: (what) => (notices.trouble = what) },
        ),
    )
    opened.catch((error: unknown) => {
      opened = null
      notices.breakdown = { error }
    })
    return opened
  }

  /** Runs a piece of storage work, and says so if it fails. */
  async function withVault<Result>(work: (vault: Vault) => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work(await vault())
    } catch (error) {
      console.warn(error)
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError'
      isUnavailable.value = !isOpen.value
      if (notices.breakdown?.error === error) return undefined
      notices.trouble = isFull ? 'disk-full' : isOpen.value ? 'not-saved' : 'unavailable'
      return undefined
    }
  }

  const refresh = (): Promise<void> => withVault((each) => each.refresh())

  /** Shows a space's family: at once from its snapshot, or else after opening its record. */
  async function enter(space: Space): Promise<void> {
    isSettled.value = false
    await load(space)
    isSettled.value = true
  }

  async function load(space: Space): Promise<void> {
    const leaving = opened
    opened = null
    if (space !== device.space) device.set({ space })
    await leaving?.then((each) => void each.close()).catch(() => {})
    show(null)
    const snapshot = readSnapshot(space)
    if (snapshot && snapshot !== 'damaged') return void (state.value = stateOf(snapshot.rows))
    if (await mayHaveRecord(space)) await refresh()
    if (snapshot === 'damaged' && !isUnavailable.value)
      notices.trouble ??= family.value ? 'snapshot-damaged' : 'lost'
  }

  async function start(): Promise<void> {
    const first = device.space
    await enter(first)
    // The choice of space is in `localStorage`, which a crash can lose; the records are what counts.
    const isEmpty = (): boolean => !family.value && !notices.trouble && !isUnavailable.value
    if (isEmpty()) await enter(first === 'demo' ? 'family' : 'demo')
    if (isEmpty()) await enter('family')
    everyTick(CLOCK_CHECK_MS, tick)
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) void opened?.then((each) => each.flushSnapshot())
      else if (isOpen.value) void refresh()
    })
  }

  /** Called once the first page is up. Actions taken before it ends wait their turn. */
  async function openRecord(): Promise<void> {
    if (family.value && !isOpen.value) await refresh()
  }

  function contextFor(current: FamilyState): Context {
    const moment = nowIn(current, readClock())
    const latestDay = current.family.size > 0 ? laterOf(device.notes.latestDay, moment.day) : moment.day
    return { now: moment, latestDay, device: device.settings.id, newId }
  }

  /** Runs a service on the record's own state, and resolves once its changes are on disk. */
  async function act<Input>(action: Action<Input>, input: Input, options: ActOptions = {}): Promise<Outcome> {
    const run = (current: FamilyState): Outcome => action(current, input, contextFor(current))
    const committing = withVault((each) => each.commit(run, options.purge))
    lastCommit = committing
    const outcome = (await committing) ?? refuse('not-saved')
    if (outcome.ok && !options.quiet && outcome.changes.length > 0) notices.refusal = null
    if (!outcome.ok && !options.quiet && !UNSPOKEN.includes(outcome.refusal.code))
      notices.refusal = outcome.refusal
    return outcome
  }

  /** Keeps history open from this day's month on. Null lets the old months close again. */
  async function openHistory(from: Day | null): Promise<void> {
    await withVault((each) => each.openHistory(from && monthOf(from)))
  }

  const isClockBehind = computed(() => today.value < device.notes.latestDay)

  watch([today, isOpen], async ([day, open], [dayBefore, wasOpen]) => {
    if (!open) return
    if (day > device.notes.latestDay) device.note({ latestDay: day })
    if (wasOpen && day !== dayBefore) await withVault((each) => each.reload())
    if (!isClockBehind.value) return
    const { markClaimsFromTheFuture } = await import('@/services/gm/settings')
    await act(
      markClaimsFromTheFuture,
      linkedPairing.value?.role === 'hero' ? linkedPairing.value.heroes : null,
    )
  })

  return {
    state,
    isOpen,
    isSettled,
    isUnavailable,
    setAside,
    closedThrough,
    restoredAt,
    linkedPairing,
    hasAllHistory,
    family,
    now,
    today,
    isClockBehind,
    tick,
    start,
    enter,
    openRecord,
    withVault,
    contextFor,
    act,
    untilSaved: () => lastCommit,
    openHistory,
  }
})
