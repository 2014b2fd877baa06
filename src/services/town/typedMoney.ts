import { minorDigits } from './currencies'

/** Digits, perhaps in thousands or in India's lakhs, with one kind of mark between the groups. */
const WHOLE = /^(?:\d*|[1-9]\d{0,2}([ ,.'])(?:\d{2,3}\1)*\d{3})$/

/**
 * What was typed, in whole minor units, or null. Either a point or a comma may start the decimals.
 * "1,000" dollars could be one or a thousand, so it is refused rather than guessed at.
 */
export function parseMoney(typed: string, currency: string): number | null {
  const digits = minorDigits(currency)
  const text = typed.normalize('NFKC').replace(/’/g, "'").trim()
  const [, before = '', mark = '', after = ''] = /^(.*)([.,])(\d*)$/.exec(text) ?? []
  const hasDecimals = mark !== '' && !before.includes(mark) && !(digits === 0 && after.length === 3)
  const [whole, decimals] = hasDecimals ? [before, after] : [text, '']
  if (!/\d/.test(text) || !WHOLE.test(whole) || decimals.length > digits) return null
  const minor = Number(whole.replace(/\D/g, '') + decimals.padEnd(digits, '0'))
  return Number.isSafeInteger(minor) ? minor : null
}
