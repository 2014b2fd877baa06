import { currencyOfRegion } from '@/services/town/currencies'

export function deviceCurrency(): string {
  try {
    return currencyOfRegion(new Intl.Locale(navigator.language).maximize().region)
  } catch {
    return currencyOfRegion(undefined)
  }
}

/** Every currency that the browser knows, by name, and `chosen` even if it doesn't. */
export function currencyOptions(language: string, chosen: string): { value: string; label: string }[] {
  const names = new Intl.DisplayNames(language, { type: 'currency' })
  const labelOf = (code: string): string => (/^[A-Z]{3}$/.test(code) ? `${names.of(code)} (${code})` : code)
  return [...new Set([chosen, ...Intl.supportedValuesOf('currency')])]
    .map((value) => ({ value, label: labelOf(value) }))
    .sort((one, other) => one.label.localeCompare(other.label, language))
}
