import { ingredientsOf, ITEMS } from '@/content/depths/items'
import type { Item } from '@/content/depths/gearSchema'
import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { countOf, loadOf, slotOf, spaceFor } from './pack'
import { itemName, refusal } from './words'

export const whyNotCalm = (run: Run): Line | null => (run.combat ? refusal('inFight') : null)

export const whyNotBelow = (run: Run): Line | null => (run.place === 'floor' ? null : refusal('notBelow'))

export const whyUnknown = (item: string): Line | null => (ITEMS.has(item) ? null : refusal('noSuchItem'))

export function whyNotHeld({ delver }: Run, item: string): Line | null {
  if (countOf(delver, item) > 0) return null
  return (
    whyUnknown(item) ??
    refusal(delver.worn.includes(item) ? 'stillWorn' : 'notHeld', { item: itemName(item) })
  )
}

export function whyNoSpace({ delver }: Run, item: string): Line | null {
  const slot = slotOf(item)
  return slot && spaceFor(delver, item) === 0
    ? refusal(`full.${slot}`, { n: loadOf(delver)[slot].most })
    : null
}

export function whyNoIngredients({ delver }: Run, item: Item): Line | null {
  const missing = ingredientsOf(item).find((id) => countOf(delver, id) === 0)
  return missing ? refusal('noIngredient', { item: itemName(item.id), missing: itemName(missing) }) : null
}
