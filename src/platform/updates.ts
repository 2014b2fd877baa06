/**
 * A new version takes over every tab at once and drops the old version's files. So it waits until
 * the app has called `apply()` and no tab holds updates back; then every tab reloads.
 */
export interface Updates {
  /** Asks for the version that is ready. It is switched to as soon as no tab holds updates back. */
  apply(): void
}

const BUSY_LOCK = 'chorebound-busy'
const CHECK_EVERY_MS = 60 * 60 * 1000
const RETRY_AFTER_MS = 2000
const NUDGE_EVERY_MS = 10_000

let holds = 0
/** Set when a new version took over in the instant before a hold began. */
let reloadIsDue = false

function reloadIfDue(): void {
  if (reloadIsDue && holds === 0) location.reload()
}

/** Keeps every tab on its present version until the returned function is called, or this tab closes. */
export function holdUpdates(): () => void {
  let unlock: (() => void) | undefined
  const released = new Promise<void>((resolve) => (unlock = resolve))
  holds += 1
  // Locks are missing over plain HTTP, where there is no service worker to update either.
  if ('locks' in navigator)
    navigator.locks.request(BUSY_LOCK, { mode: 'shared' }, () => released).catch(() => {})
  return () => {
    if (!unlock) return
    unlock()
    unlock = undefined
    holds -= 1
    // Deferred, so that a page that closes can hand over to one that holds too.
    setTimeout(reloadIfDue)
  }
}

/**
 * Tries for the lock instead of queueing: a queued request would stand ahead of later holds, and a
 * fight that began while it waited would not be protected.
 */
async function activateWhenFree(registration: ServiceWorkerRegistration): Promise<void> {
  await navigator.locks.request(BUSY_LOCK, { ifAvailable: true }, (lock) => {
    if (lock && holds === 0) registration.waiting?.postMessage({ type: 'SKIP_WAITING' })
  })
  if (registration.waiting) setTimeout(() => void activateWhenFree(registration), RETRY_AFTER_MS)
}

/** Firefox ends a worker that has had no event for a minute, even one that is still fetching the app. */
function keepAlive(worker: ServiceWorker): void {
  if (worker.state !== 'installing') return
  worker.postMessage({ type: 'KEEP_ALIVE' })
  setTimeout(() => keepAlive(worker), NUDGE_EVERY_MS)
}

function onWaitingWorker(registration: ServiceWorkerRegistration, listener: () => void): void {
  // The very first worker also waits for a moment, but with no active one before it.
  const report = (): void => {
    if (registration.waiting && registration.active) listener()
  }
  const follow = (): void => {
    const worker = registration.installing
    if (!worker) return
    worker.addEventListener('statechange', () => worker.state === 'installed' && report())
    keepAlive(worker)
  }
  registration.addEventListener('updatefound', follow)
  follow()
  report()
}

function checkHourlyAndOnReturn(check: () => void): void {
  setInterval(check, CHECK_EVERY_MS)
  document.addEventListener('visibilitychange', () => document.visibilityState === 'visible' && check())
}

/** Registers the service worker, and calls `onReady` when a new version has been downloaded. Call it once. */
export function watchForUpdates(onReady: () => void): Updates {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return { apply() {} }
  const workers = navigator.serviceWorker
  let registration: ServiceWorkerRegistration | undefined
  let applying = false

  // The first worker to claim a page serves the version that the page already runs.
  let nextWorkerIsNewer = workers.controller !== null
  workers.addEventListener('controllerchange', () => {
    reloadIsDue ||= nextWorkerIsNewer
    nextWorkerIsNewer = true
    reloadIfDue()
  })

  async function register(): Promise<void> {
    registration = await workers.register(`${import.meta.env.BASE_URL}sw.js`)
    onWaitingWorker(registration, () => {
      nextWorkerIsNewer = true
      applying = false
      onReady()
    })
  }

  function check(): void {
    // A first install that was cut short leaves a registration with no worker, which can't be updated.
    const attempt = registration?.active ? registration.update() : register()
    // Being offline is normal, and the next check tries again.
    attempt.catch(() => {})
  }

  // Precaching waits for the page, so that it doesn't compete with the first screen.
  if (document.readyState === 'complete') check()
  else window.addEventListener('load', check, { once: true })
  checkHourlyAndOnReturn(check)

  return {
    apply() {
      // Without locks another tab can't be asked, so the browser switches once every tab has closed.
      if (applying || !registration?.waiting || !('locks' in navigator)) return
      applying = true
      void activateWhenFree(registration)
    },
  }
}
