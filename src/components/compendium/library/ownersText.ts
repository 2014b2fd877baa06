import { useI18n } from 'vue-i18n'
import { useFormats } from '@/components/ui/format'
import { activeHero } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'

interface Entry {
  owned?: { heroIds: string[] }
  newcomers: string[]
}

/** Who has a starter or a preset already, and who would join them. Empty for one that the family lacks. */
export function useOwnersText(): (entry: Entry) => string {
  const { t } = useI18n()
  const family = useFamilyStore()
  const formats = useFormats()
  const namesOf = (heroIds: string[]): string[] =>
    heroIds.flatMap((id) => activeHero(family.state, id)?.name ?? [])

  return ({ owned, newcomers }) => {
    if (!owned) return ''
    const owners = namesOf(owned.heroIds)
    const have = t('questLibrary.have', { names: formats.list(owners) }, owners.length)
    return newcomers.length > 0
      ? t('questLibrary.canJoin', { have, names: formats.list(namesOf(newcomers)) })
      : have
  }
}
