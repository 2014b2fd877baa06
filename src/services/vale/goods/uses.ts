import { ELEMENT_IDS, type ElementId, type Stock } from '@/content/vale/elements'
import { MIXES } from '@/content/vale/mixes'
import type { PersonId } from '@/content/vale/people'
import { SPELLS } from '@/content/vale/spells'
import { TRADES } from '@/content/vale/trades'
import { SPELL_IDS, type SpellId } from '@/model/vale/terms'
import type { Pet, Vale } from '../game'
import { followers } from '../pets/pets'
import { entriesOf, heldIn } from './bag'

export interface Uses {
  spells: SpellId[]
  mixes: ElementId[]
  /** Who takes it in a swap. */
  takers: PersonId[]
}

export function usesOf(element: ElementId): Uses {
  const isIn = (needs: Stock = {}): boolean => heldIn(needs, element) > 0
  return {
    spells: SPELL_IDS.filter((id) => isIn(SPELLS[id].needs)),
    mixes: ELEMENT_IDS.filter((id) => isIn(MIXES[id]?.needs)),
    takers: [...new Set(TRADES.filter(({ needs }) => isIn(needs)).map(({ person }) => person))],
  }
}

/** The pets from whose sacks `spend` would take some of it. */
export function petsDrawnOn(vale: Vale, needs: Stock): Pet[] {
  return followers(vale).filter(({ sack }, place, pets) => {
    const earlier = [vale.bag, ...pets.slice(0, place).map((pet) => pet.sack ?? {})]
    return entriesOf(needs).some(
      ([element, count]) =>
        heldIn(sack ?? {}, element) > 0 &&
        earlier.reduce((sum, store) => sum + heldIn(store, element), 0) < count,
    )
  })
}
