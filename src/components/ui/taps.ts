const SHIELD = { radius: 32, ms: 700 }

/** An unseen patch that takes the taps on one spot for a moment, whatever has moved under it. */
function shield(x: number, y: number): void {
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
  patch.animate(null, SHIELD.ms).onfinish = (): void => patch.remove()
}

/**
 * For `@click.capture`, where a tap puts another button under the finger: a double tap then acts
 * once, even a slow one. Taps elsewhere and the keyboard are not held up.
 */
export function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation()
  else if (event.detail === 1 && event.target instanceof Element && event.target.closest('button'))
    shield(event.clientX, event.clientY)
}

const CHILD_BUTTON = ':is(.play-screen, .app-sheet.play) button:not([data-repeats])'

/** Small children tap twice, so each of their buttons is shielded unless it is marked `data-repeats`. */
export function shieldChildTaps(): void {
  const onTap = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    if (detail > 0 && target instanceof Element && target.closest(CHILD_BUTTON)) shield(clientX, clientY)
  }
  document.addEventListener('click', onTap, true)
}
