import { useI18n } from 'vue-i18n'
import { useGmWords } from '@/components/gm/parts/words'
import { useFormats } from '@/components/ui/format'
import type { Instant } from '@/model/terms'
import { addDays, DAY_MS, HOUR } from '@/services/calendar/days'
import { nowIn } from '@/services/calendar/familyCalendar'
import type { CastNote } from '@/services/gm/castNotes'
import { latestQuest } from '@/services/quests/catalog'
import { useFamilyStore } from '@/stores/family'

export interface CastWords {
  /** "Fox cast Snooze". */
  title(note: CastNote): string
  when(note: CastNote): string
  /** What the app did about it. Empty when it did nothing. */
  effect(note: CastNote): string
  /** What is left for an adult to do. */
  task(note: CastNote): string
}

export function useCastWords(): CastWords {
  const { t } = useI18n()
  const family = useFamilyStore()
  const formats = useFormats()
  const words = useGmWords()

  const moment = (at: Instant): string =>
    t('castNotes.moment', { day: formats.day(nowIn(family.state, at).day), time: formats.time(at) })

  function effect({ cast, power, dayOff }: CastNote): string {
    if (dayOff) return t('castNotes.dayOff.marked', { day: formats.day(dayOff.from) })
    const quest = latestQuest(family.state, cast.occurrence?.questId ?? '')?.title ?? t('castNotes.aQuest')
    const key = `castNotes.effects.${power.boardEffect}`
    switch (power.boardEffect) {
      case 'snooze':
        return t(key, { quest, day: formats.day(cast.to ?? addDays(cast.day, 1)) })
      case 'extra-time':
        return t(key, { quest })
      case 'quiet-day':
        return t(key, { until: moment(cast.at + DAY_MS) })
      case 'trusted-hour':
        return t(key, { until: formats.time(cast.at + HOUR) })
      default:
        return ''
    }
  }

  function taskOf({ power, dayOff }: CastNote): string {
    if (power.offersDayOff) return dayOff ? 'nothing' : 'pickDay'
    if (power.boardEffect === 'none') return 'grant'
    return power.boardEffect === 'trusted-hour' ? 'check' : 'nothing'
  }

  return {
    title: ({ cast, power }) => t('castNotes.title', { name: words.hero(cast.heroId), power: power.name }),
    when: ({ cast }) =>
      t('castNotes.moment', { day: formats.nearDay(cast.day), time: formats.time(cast.at) }),
    effect,
    task: (note) => t(`castNotes.tasks.${taskOf(note)}`),
  }
}
