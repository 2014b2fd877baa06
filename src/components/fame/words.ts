import { useI18n } from 'vue-i18n'
import type { Badge } from '@/content/badges'
import type { Boss } from '@/services/fame/boss'
import { daysBetween } from '@/services/calendar/days'
import { useFamilyStore } from '@/stores/family'

export interface FameWords {
  badge(badge: Badge): string
  hint(badge: Badge): string
  boss(boss: Pick<Boss, 'id'>): string
  /** The days that are left, or else what has become of it. */
  status(boss: Boss): string
}

export function useFameWords(): FameWords {
  const { t, n } = useI18n()
  const family = useFamilyStore()
  return {
    badge: ({ id }) => t(`badgeNames.${id}`),
    hint: ({ measure, goal }) => t(`badgeHints.${measure}`, { n: n(goal) }, goal),
    boss: ({ id }) => t(`bossNames.${id}`),
    status: ({ state, week }) =>
      state === 'standing'
        ? t('boss.daysLeft', daysBetween(family.today, week.last) + 1)
        : t(`boss.${state}`),
  }
}
