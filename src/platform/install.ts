/** Chromium's offer to install. Safari and Firefox never make one. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>
  userChoice: Promise<{ outcome: 'accepted' | 'dismissed' }>
}

export interface InstallState {
  /** Running from the home screen, or installed from this tab. A browser tab can't tell otherwise. */
  installed: boolean
  /** An iPhone or iPad, where installing is Share, then Add to Home Screen. */
  appleMobile: boolean
  /** HTTPS or this computer. Elsewhere browsers allow no service worker, so no offline start. */
  secure: boolean
  /** Whether `promptInstall` has a dialog to show. */
  canPrompt: boolean
}

let offer: InstallOffer | undefined
let justInstalled = false
const listeners = new Set<(state: InstallState) => void>()

function setOffer(next: InstallOffer | undefined): void {
  offer = next
  for (const listener of listeners) listener(installState())
}

/** Call this at start-up: the browser makes its offer once, soon after the page loads. */
export function catchInstallPrompt(): void {
  window.addEventListener('beforeinstallprompt', (event) => {
    // Otherwise the browser's own banner could cover a child's screen.
    event.preventDefault()
    setOffer(event as InstallOffer)
  })
  window.addEventListener('appinstalled', () => {
    justInstalled = true
    setOffer(undefined)
  })
}

export function installState(): InstallState {
  const { userAgent, maxTouchPoints, standalone } = navigator as Navigator & { standalone?: boolean }
  const ownWindow = standalone === true || window.matchMedia?.('(display-mode: standalone)').matches === true
  return {
    installed: justInstalled || ownWindow,
    // iPadOS calls itself a Mac, but no Mac has a touch screen.
    appleMobile:
      /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1),
    secure: window.isSecureContext === true,
    canPrompt: offer !== undefined,
  }
}

/** Returns a function that stops listening. */
export function onInstallChange(listener: (state: InstallState) => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

/** Shows the browser's install dialog. It must follow a tap, and each offer works once. */
export async function promptInstall(): Promise<'accepted' | 'dismissed' | 'unavailable'> {
  const used = offer
  if (!used) return 'unavailable'
  setOffer(undefined)
  try {
    await used.prompt()
    return (await used.userChoice).outcome
  } catch {
    return 'unavailable'
  }
}
