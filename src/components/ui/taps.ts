import { useFamilyStore } from '@/stores/family'

const SHIELD = { radius: 32, ms: 400, afterSaveMs: 300 }

/** An unseen patch that takes the taps on one spot for a moment, whatever has moved under it. */
async function shield(x: number, y: number): Promise<void> {
  const patch = document.createElement('div')
  Object.assign(patch.style, {
    position: 'fixed',
    zIndex: '2147483647',
    left: `${x - SHIELD.radius}px`,
    top: `${y - SHIELD.radius}px`,
    padding: `${SHIELD.radius}px`,
    touchAction: 'manipulation',
  })
  // Keeps the focus where the first tap left it.
  patch.onmousedown = (event): void => event.preventDefault()
  document.body.append(patch)
  await patch.animate(null, SHIELD.ms).finished
  // A slow save moves the next row under the finger late.
  await useFamilyStore().untilSaved()
  await patch.animate(null, SHIELD.afterSaveMs).finished
  patch.remove()
}

/**
 * A child's buttons, and a parent's wherever a tap puts another button under the finger.
 * `data-quick-taps` is for keys that ignore a second tap themselves, and are tapped in a quick run.
 */
const ONE_TAP =
  ':is(.play-screen, .app-sheet.play, [data-one-tap]) button:not([data-quick-taps] *), button[data-one-tap]'

/**
 * Makes a double tap act once, even a slow one. Taps elsewhere and the keyboard are not held up.
 * It is not a Vue listener: Vue skips an event's second listener once the clock has been set back.
 */
export function shieldTaps(): void {
  const onTap = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    if (detail > 0 && target instanceof Element && target.closest(ONE_TAP)) void shield(clientX, clientY)
  }
  document.addEventListener('click', onTap, true)
}
