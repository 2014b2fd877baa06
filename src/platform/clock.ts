import type { Instant, Weekday } from '@/model/terms'

export const readClock = (): Instant => Date.now()

export const deviceZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone

export const knownZones = (): string[] => Intl.supportedValuesOf('timeZone')

interface WeekInfo {
  firstDay: Weekday
}

const SUNDAY_FIRST = /^(US|CA|MX|BR|JP|KR|TW|IL|IN|PH|ZA)$/

/** Browsers offer this as a method, as a field, or not at all. */
export function deviceWeekStart(): Weekday {
  try {
    const locale: Intl.Locale & { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(
      navigator.language,
    )
    const info = locale.getWeekInfo?.() ?? locale.weekInfo
    return info?.firstDay ?? (SUNDAY_FIRST.test(locale.maximize().region ?? '') ? 7 : 1)
  } catch {
    return 1
  }
}

/** Calls back every `ms`, and at once when the page comes back: timers sleep while a screen is locked. */
export function everyTick(ms: number, tick: () => void): () => void {
  const timer = setInterval(tick, ms)
  document.addEventListener('visibilitychange', tick)
  return () => {
    clearInterval(timer)
    document.removeEventListener('visibilitychange', tick)
  }
}

/** Resolves once the browser has drawn what is pending. A hidden page draws nothing, so it doesn't wait for that. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    if (document.hidden) return resolve()
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)))
    document.addEventListener('visibilitychange', () => resolve(), { once: true })
  })
}
