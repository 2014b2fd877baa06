/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function keepAwake(): () => void {
  if (!('wakeLock' in navigator)) return () => {}
  let wanted = true
  const locks: WakeLockSentinel[] = []

  function releaseAll(): void {
    for (const lock of locks.splice(0)) lock.release().catch(() => {})
  }

  async function take(): Promise<void> {
    if (document.visibilityState !== 'visible') return
    try {
      locks.push(await navigator.wakeLock.request('screen'))
      if (!wanted) releaseAll()
    } catch {
      // A device that is saving power refuses, and its screen dims as usual.
    }
  }

  // The browser drops the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', take)
  void take()

  return () => {
    wanted = false
    document.removeEventListener('visibilitychange', take)
    releaseAll()
  }
}
