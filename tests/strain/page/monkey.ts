export interface Bout {
  seed: number
  taps: number
  /** A pattern for the paths that it may tap on. The bout ends when a tap leads anywhere else. */
  within: string
  /** A pattern for the names and test ids of controls that lead on, which are tapped more often. */
  favours: string
  /** The longest wait between two taps, in milliseconds. */
  pause: number
}

/** Runs in the page, since a round trip for each tap would cost more than the tap. It taps only what a finger could reach. */
export async function monkey({ seed, taps, within, favours, pause }: Bout): Promise<void> {
  const CONTROLS =
    'button, a[href], input, select, textarea, summary, label, canvas, [data-square], [role=button], [role=application], [tabindex="0"]'
  const TEXTS = [
    '',
    '0',
    '3',
    '25',
    '-1',
    '1.5',
    '99999999999',
    'Kite',
    ' ',
    '<b>ليلى</b> 🦊',
    'x'.repeat(300),
  ]
  const VALUES: Record<string, string[]> = {
    date: ['', '2026-10-20', '2026-11-03', '2027-02-28', '1900-01-01', '9999-12-31'],
    time: ['', '00:00', '07:30', '23:59'],
  }
  const PAYING = ['claim', 'verdict', 'purchase', 'handover', 'grant', 'transfer', 'payday', 'payout']
  const BLANK_AFTER_MS = 20_000
  /** Two taps that a busy machine has spread further than this are two taps. */
  const DOUBLE_TAP_MS = 350

  function chance(): number {
    seed = (seed + 0x6d2b79f5) | 0
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
  const pick = <Item>(items: ArrayLike<Item>) => items[Math.floor(chance() * items.length)]!
  const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))
  const isWithin = () => new RegExp(within).test(location.pathname)

  function nameOf(control: HTMLElement): string {
    const text = control.getAttribute('aria-label') ?? control.textContent.trim().replace(/\s+/g, ' ')
    return `${control.dataset.testid ?? control.localName}: ${text.slice(0, 40)}`
  }

  /** No link is followed out of the app, and no file is picked. */
  const isOffLimits = (control: Element) =>
    control.matches(':disabled, [type=file], a[target], a[download], [inert] *') ||
    (control instanceof HTMLAnchorElement && control.origin !== location.origin)

  /** In a random order. Controls of one look share their chance, or a grid of squares would get every tap. */
  function candidates(): HTMLElement[] {
    const sheet = [...document.querySelectorAll('ion-modal.show-modal')].at(-1)
    const all = [...(sheet ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter(
      (control) => !isOffLimits(control) && control.checkVisibility(),
    )
    const lookOf = (control: Element) => `${control.localName}.${control.classList[0]}`
    const alike = new Map<string, number>()
    for (const control of all) alike.set(lookOf(control), (alike.get(lookOf(control)) ?? 0) + 1)
    const favoured = new RegExp(favours)
    function weightOf(control: HTMLElement): number {
      const name = nameOf(control)
      const keenness = favoured.test(name) ? 12 : /: (Back|Close|Cancel|Lock)/.test(name) ? 0.3 : 1
      return keenness / Math.sqrt(alike.get(lookOf(control))!)
    }
    return all
      .map((control) => ({ control, turn: -Math.log(chance()) / weightOf(control) }))
      .sort((one, other) => one.turn - other.turn)
      .map(({ control }) => control)
  }

  function findTarget() {
    for (const control of candidates()) {
      let box = control.getBoundingClientRect()
      if (box.top < 0 || box.bottom > innerHeight || box.left < 0 || box.right > innerWidth) {
        control.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' })
        box = control.getBoundingClientRect()
      }
      const x = box.left + box.width * (0.1 + 0.8 * chance())
      const y = box.top + box.height * (0.1 + 0.8 * chance())
      if (control.contains(document.elementFromPoint(x, y))) return { control, x, y }
    }
  }

  function tapAt(clientX: number, clientY: number): void {
    const hit = document.elementFromPoint(clientX, clientY)
    if (!hit || !isWithin() || isOffLimits(hit.closest('a, button, input') ?? hit)) return
    // Only the mouse's pointer can be captured without being real.
    const finger = { clientX, clientY, pointerId: 1, pointerType: 'touch', isPrimary: true, detail: 1 }
    for (const type of ['pointerdown', 'pointerup', 'click'])
      hit.dispatchEvent(
        new PointerEvent(type, { ...finger, bubbles: true, cancelable: true, composed: true }),
      )
  }

  function fill(control: HTMLElement): string | undefined {
    if (!control.matches('select, textarea, input:not([type=checkbox], [type=radio], [readonly])')) return
    const field = control as HTMLInputElement | HTMLSelectElement
    field.focus()
    field.value = 'options' in field ? (pick(field.options)?.value ?? '') : pick(VALUES[field.type] ?? TEXTS)
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }))
    return ` ← ${JSON.stringify(field.value.slice(0, 20))}`
  }

  async function tapTwice(x: number, y: number): Promise<void> {
    const before = window.savedKinds.length
    const firstAt = performance.now()
    tapAt(x, y)
    await wait(chance() * 200)
    if (performance.now() - firstAt > DOUBLE_TAP_MS) return
    tapAt(x, y)
    await window.inside.family.untilSaved()
    await wait(0)
    const saved = window.savedKinds.slice(before)
    const twice = PAYING.find((kind) => saved.filter((kinds) => kinds.includes(kind)).length > 1)
    if (twice) throw new Error(`A double tap saved a ${twice} twice`)
  }

  const { family } = window.inside
  for (let done = 0, lastTapAt = performance.now(); done < taps;) {
    const isDouble = chance() < 0.1
    if (isDouble || chance() < 0.7) await family.untilSaved()
    await new Promise(requestAnimationFrame)
    await wait(chance() * pause)
    if (!isWithin()) return
    const garbled = /.{0,40}(\bNaN\b|\bundefined\b|\[object ).{0,40}/
    const text = document.body.textContent
    if (/NaN|undefined|\[object /.test(text) && garbled.test(text))
      throw new Error(`The page says "${garbled.exec(text)![0]}"`)
    const target = findTarget()
    if (!target) {
      if (performance.now() - lastTapAt > BLANK_AFTER_MS) throw new Error('The page has nothing to tap')
      await wait(50)
      continue
    }
    const { control, x, y } = target
    const note = (what: string) => window.tell({ tapped: `${location.pathname} ${what}` })
    const typed = fill(control)
    if (typed) note(nameOf(control) + typed)
    else if (chance() < 0.02 && done >= 10 && history.state.back) {
      note('the back gesture')
      history.back()
      await new Promise((resolve) => addEventListener('popstate', resolve, { once: true }))
      await wait(300)
    } else {
      note(nameOf(control) + (isDouble ? ' ×2' : ''))
      await (isDouble ? tapTwice(x, y) : tapAt(x, y))
    }
    done += 1
    lastTapAt = performance.now()
  }
}
