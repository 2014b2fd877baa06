import { useI18n } from 'vue-i18n'
import { type BeastColour, knownLook } from '@/content/beastParts'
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

/** Each beast stands against a colour that sets it off. */
const BACKDROPS: Record<BeastColour, string> = {
  teal: 'grape',
  grape: 'peach',
  leaf: 'sky',
  peach: 'berry',
  sky: 'sun',
  berry: 'leaf',
  sun: 'grape',
  stone: 'sky',
}

export function backdropOf(look: BeastLook): Record<'--hue' | '--tint', string> {
  const hue = BACKDROPS[knownLook(look).colour]
  return { '--hue': `var(--${hue})`, '--tint': `var(--${hue}-tint)` }
}
