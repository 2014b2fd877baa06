import { useLines } from '@/components/play/lines'
import type { ElementId } from '@/content/vale/elements'
import type { SpeciesId } from '@/content/vale/species'
import type { Line } from '@/model/line'
import type { SpellId } from '@/model/vale/terms'
import { line } from '@/services/lines'

export const { text } = useLines()

export const words = (key: string, args?: Line['args']): string => text(line(`valeSheets.${key}`, args))

export const elementWords = (id: ElementId, part: 'name' | 'hexagram' | 'why' = 'name'): string =>
  text(line(`valeGoods.elements.${id}.${part}`))

export const spellWords = (id: SpellId, part: 'name' | 'text' = 'name'): string =>
  text(line(`valeGoods.spells.${id}.${part}`))

export const speciesWords = (id: SpeciesId): string => text(line(`valeGoods.species.${id}`))

const LIST = new Intl.ListFormat('en-GB')
export const listed = (names: string[]): string => LIST.format(names)
