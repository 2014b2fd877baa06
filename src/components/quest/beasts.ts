import { useI18n } from 'vue-i18n'
import { BEASTS, DEFAULT_BEAST_ID, isBeastId } from '@/content/beasts'
import type { BeastLook } from '@/model/art'
import { useFamilyStore } from '@/stores/family'

export interface NamedBeast {
  name: string
  look: BeastLook
}

/** Finds a quest's beast among the family's own and the built-in ones. It needs the `beasts` words. */
export function useBeasts(): (beastId: string) => NamedBeast {
  const { t } = useI18n()
  const family = useFamilyStore()
  return (beastId) => {
    const id = isBeastId(beastId) ? beastId : DEFAULT_BEAST_ID
    return family.state.beast.get(beastId) ?? { name: t(`beastNames.${id}`), look: BEASTS[id] }
  }
}
