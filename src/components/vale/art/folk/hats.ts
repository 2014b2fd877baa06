import { inked, oval, type Shape } from '@/components/art/shapes'
import type { Keeper } from '@/components/art/town/keepers'
import type { KnownLook } from '@/content/beastParts'

// Hats are drawn in a beast's box of 400 × 400, where the crown is at 84 and the eyes begin at 130.
// They are large and plain, since they must say a job at the size of a thumb.

export const STRAW = '#ffd98a'
export const LEATHER = '#a85f2e'
export const MIDNIGHT = '#3b2580'

type Look = Pick<KnownLook, 'body' | 'colour'> & Partial<KnownLook>

export const folk = (look: Look, hat: Shape[]): Keeper => ({
  look: { horns: 'none', eyes: 2, mood: 'smirk', arms: true, ...look },
  hat,
})

export const brim = (reach: number, fill: string): Shape => inked(oval(200, 106, reach, 22), fill)

export const dome = (reach: number, top: number, fill: string): Shape =>
  inked(`M${200 - reach} 108a${reach} ${108 - top} 0 0 1 ${2 * reach} 0q${-reach} 20 ${-2 * reach} 0Z`, fill)

export const band = (reach: number, fill: string): Shape =>
  inked(`M${200 - reach} 86q${reach} 18 ${2 * reach} 0v24q${-reach} 20 ${-2 * reach} 0Z`, fill)

/** A cap's peak, which points to the right. */
export const peak = (fill: string): Shape => inked('M196 104q90-22 140 12q-60 24-140 10Z', fill)
