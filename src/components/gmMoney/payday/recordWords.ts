import { useI18n } from 'vue-i18n'
import { useGmWords } from '@/components/gm/parts/words'
import { useMoney } from '@/components/money/money'
import { useFormats } from '@/components/ui/format'
import type { PaydayRecord } from '@/services/town/paydayRecords'

export interface RecordWords {
  /** "Paid out $4.50", or "Added 10 gold". */
  headline(record: PaydayRecord): string
  when(record: PaydayRecord): string
  /** One line for what it added and one for what it paid out, where there was any. */
  details(record: PaydayRecord): string[]
}

export function useRecordWords(): RecordWords {
  const { t } = useI18n()
  const formats = useFormats()
  const money = useMoney()
  const words = useGmWords()

  function line(key: string, amounts: Record<string, number>, weeks = 1): string[] {
    const parts = Object.entries(amounts)
      .filter(([, gp]) => gp > 0)
      .map(([part, gp]) => t(`gmPayday.done.${part}`, { gold: words.gold(gp) }))
    return parts.length > 0
      ? [t(`gmPayday.done.${key}`, { parts: formats.list(parts), n: weeks }, weeks)]
      : []
  }

  return {
    headline({ payout, allowance, interest }) {
      if (payout) return t('gmPayday.done.payout', { money: money.format(payout.minor, payout.currency) })
      const gp = allowance + interest
      return t(gp > 0 ? 'gmPayday.done.credits' : 'gmPayday.done.nothing', { gold: words.gold(gp) })
    },
    when: ({ day, at }) => t('gmPayday.done.when', { day: formats.nearDay(day), time: formats.time(at) }),
    details: ({ allowance, interest, weeks, payout }) => [
      ...line('in', { allowance, interest }, weeks.length),
      ...line('out', { fromPurse: payout?.fromPurse ?? 0, fromSavings: payout?.fromSavings ?? 0 }),
    ],
  }
}
