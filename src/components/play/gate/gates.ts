import { computed, type ComputedRef } from 'vue'
import { choresBeforePlay } from '@/services/hero/choresFirst'
import { whyShut } from '@/services/hero/playAction'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'

/** What can stand in a game's place, each with its picture. Its words are under the game's `gates`. */
export const GATE_PICTURES = {
  opening: 'candle',
  unavailable: 'old-key',
  fight: 'crossed-swords',
  time: 'crescent-moon',
  chores: 'scroll',
  approvals: 'hourglass-not-done',
} as const
export type Gate = keyof typeof GATE_PICTURES

/** Each game's gate speaks in words of its own, under the same keys. */
export type GateWords = 'depthsGate' | 'valeGate'

/** What keeps the hero who has this device out of the Depths and the Vale, if anything does. */
export function useGate(): ComputedRef<Gate | null> {
  const family = useFamilyStore()
  const hero = useHeroStore()
  return computed(() => {
    // The snapshot holds neither game, so each waits for the record.
    if (!family.isOpen || !hero.condition) return family.isUnavailable ? 'unavailable' : 'opening'
    const code = whyShut(family.state, hero.condition, family.now)?.refusal.code
    if (!code) return null
    if (code !== 'chores-first') return code === 'in-a-fight' ? 'fight' : 'time'
    const cards = choresBeforePlay(family.state, hero.id, family.now)
    return cards.some((card) => card.state === 'open') ? 'chores' : 'approvals'
  })
}
