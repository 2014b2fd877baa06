import { useI18n } from 'vue-i18n'
import { decimalOf, minorDigits } from '@/services/town/currencies'

export interface Money {
  /** 50 and USD are "$0.50". */
  format(minor: number, currency: string): string
}

/** In the device's own variety of the language, which knows whose dollar a bare $ is. */
export function formatMoney(minor: number, currency: string, language: string): string {
  const own = navigator.languages?.find((tag) => tag.startsWith(`${language}-`))
  const digits = minorDigits(currency)
  const decimal = decimalOf(minor, currency)
  try {
    return new Intl.NumberFormat(own ?? language, {
      style: 'currency',
      currency,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    }).format(Number(decimal))
  } catch {
    return `${decimal} ${currency}`.trim()
  }
}

export function useMoney(): Money {
  const { locale } = useI18n()
  return { format: (minor, currency) => formatMoney(minor, currency, locale.value) }
}
