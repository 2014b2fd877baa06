import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { type NamedBeast, useBeasts } from '@/components/quest/beasts'
import { BEAST_IDS } from '@/content/beasts'
import { useFamilyStore } from '@/stores/family'

export type ListedBeast = NamedBeast & { id: string }

/** The family's beasts by name, and the built-in ones in their own order. */
export function useBeastLists(): ComputedRef<Record<'ours' | 'archived' | 'builtIn', ListedBeast[]>> {
  const { locale } = useI18n()
  const family = useFamilyStore()
  const beastOf = useBeasts()
  return computed(() => {
    const own = [...family.state.beast.values()].sort((one, other) =>
      one.name.localeCompare(other.name, locale.value),
    )
    return {
      ours: own.filter((beast) => !beast.archived),
      archived: own.filter((beast) => beast.archived),
      builtIn: BEAST_IDS.map((id) => ({ id, ...beastOf(id) })),
    }
  })
}
