import { useI18n } from 'vue-i18n'
import { useGmWords } from '@/components/gm/parts/words'
import { useFormats } from '@/components/ui/format'
import { type Day, DAY_PARTS, WEEKDAYS } from '@/model/terms'
import type { AwayPlan } from '@/services/gm/away'
import { firstRuns } from '@/services/gm/awayDraft'

export interface AwayWords {
  /** "Fox is away from Mon, 4 Jan to Fri, 8 Jan, in the morning." */
  sentence(plan: AwayPlan): string
  /** The first stretches of a pattern, by which to check it. */
  firstDays(plan: AwayPlan): string
}

export function useAwayWords(): AwayWords {
  const { t } = useI18n()
  const formats = useFormats()
  const words = useGmWords()

  function days({ from, to }: AwayPlan): string {
    const kind = to === null ? 'open' : to === from ? 'day' : 'range'
    return t(`away.say.${kind}`, { from: formats.day(from), to: to && formats.day(to) })
  }

  function when(plan: AwayPlan): string {
    if (!plan.pattern) return days(plan)
    const { weekdays, everyWeeks } = plan.pattern
    const weeks = t('away.say.weeks', { every: everyWeeks }, Math.min(everyWeeks, 3) - 1)
    return t(weekdays.length === WEEKDAYS.length ? 'away.say.wholeWeeks' : 'away.say.weekdays', {
      weeks,
      weekdays: formats.list(weekdays.map((weekday) => formats.weekday(weekday))),
      days: days(plan),
    })
  }

  const run = ({ first, last }: { first: Day; last: Day }): string =>
    first === last ? formats.day(first) : `${formats.day(first)} – ${formats.day(last)}`

  return {
    sentence(plan) {
      const { heroIds, parts } = plan
      const who = heroIds
        ? t('away.say.heroes', { names: words.heroes(heroIds) }, heroIds.length)
        : t('away.say.everyone')
      return t(parts.length === DAY_PARTS.length ? 'away.say.allDay' : 'away.say.inParts', {
        who,
        when: when(plan),
        parts: formats.list(parts.map((part) => t(`gmParts.parts.${part}`))),
      })
    },
    firstDays(plan) {
      const runs = firstRuns(plan, 3).map(run)
      return runs.length > 0 ? t('away.say.first', { runs: runs.join('; ') }) : t('away.say.never')
    },
  }
}
