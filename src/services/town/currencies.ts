const NO_DIGITS = 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF'.split(' ')
const THREE_DIGITS = 'BHD IQD JOD KWD LYD OMR TND'.split(' ')

/**
 * By ISO 4217. Browsers disagree about a few currencies and change their minds, and a saved amount must
 * mean the same on every device, so they are not asked.
 */
export const minorDigits = (currency: string): number =>
  NO_DIGITS.includes(currency) ? 0 : THREE_DIGITS.includes(currency) ? 3 : 2

/** 50 cents are "0.50". */
export function decimalOf(minor: number, currency: string): string {
  const digits = minorDigits(currency)
  const text = String(Math.abs(minor)).padStart(digits + 1, '0')
  const plain = digits === 0 ? text : `${text.slice(0, -digits)}.${text.slice(-digits)}`
  return minor < 0 ? `-${plain}` : plain
}

const REGIONS: Record<string, string> = {
  EUR: 'AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK SM VA XK',
  GBP: 'GB GG IM JE',
  CHF: 'CH LI',
  DKK: 'DK FO GL',
  XAF: 'CF CG CM GA GQ TD',
  XOF: 'BF BJ CI GW ML NE SN TG',
}

/** The code of each of these starts with its country's. */
const NATIONAL = [
  'AED ALL AMD ARS AUD AZN BAM BDT BHD BOB BRL BYN CAD CLP CNY COP CRC CZK DOP DZD EGP ETB GEL GHS GTQ HKD',
  'HNL HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KRW KWD KZT LKR MAD MDL MKD MXN MYR NGN NOK NPR NZD OMR',
  'PEN PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SEK SGD THB TND TRY TTD TWD TZS UAH UGX UYU UZS VND ZAR ZMW',
].flatMap((line) => line.split(' '))

/** A first guess for a form, from a two-letter region. It is dollars where nothing better is known. */
export function currencyOfRegion(region: string | undefined): string {
  const shared = Object.entries(REGIONS).find(([, regions]) => regions.split(' ').includes(region ?? ''))
  return shared?.[0] ?? NATIONAL.find((code) => code.slice(0, 2) === region) ?? 'USD'
}
