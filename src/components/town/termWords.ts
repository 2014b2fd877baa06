import type { Terms } from '@/model/money'
import type { Money } from '@/components/money/money'
import { POT_PICTURES } from './pots'

export type Translate = (key: string, words: Record<string, string | number>) => string

/** A percentage in the smallest round numbers that a child can picture: 20% is 2 out of 10. */
const outOf = (percent: number): { n: number; of: number } =>
  percent % 10 === 0 ? { n: percent / 10, of: 10 } : { n: percent, of: 100 }

/** One sentence for each of a hero's terms that is set. */
export function wordsOfTerms(
  { share, allowance, interest, rate }: Terms,
  t: Translate,
  money: Money,
): { picture: string; text: string }[] {
  return [
    share > 0 && { picture: POT_PICTURES.savings, text: t('bank.terms.share', outOf(share)) },
    allowance > 0 && { picture: 'spiral-calendar', text: t('bank.terms.allowance', { gp: allowance }) },
    interest > 0 && { picture: 'seedling', text: t('bank.terms.interest', outOf(interest)) },
    rate && {
      picture: 'dollar-banknote',
      text: t('bank.terms.rate', { gp: rate.gp, money: money.format(rate.minor, rate.currency) }),
    },
  ].filter((line) => !!line)
}
