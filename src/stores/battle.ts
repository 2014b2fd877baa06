import { watch } from 'vue'
import { everyTick } from '@/platform/clock'
import { holdUpdates } from '@/platform/updates'
import { keepAwake } from '@/platform/wakeLock'
import { isDozing } from '@/services/battle/clock'
import { useFamilyStore } from './family'
import { useHeroStore } from './hero'

/** Twice a second, so that a late timer never makes the clock skip one. */
const CLOCK_MS = 500

function during(isOn: () => boolean, start: () => () => void): void {
  watch(isOn, (on, _, onCleanup) => on && onCleanup(start()), { immediate: true })
}

/** While the hero is in a fight and the calling page lives: a live clock, a lit screen and no update. */
export function useFightWatch(): void {
  const family = useFamilyStore()
  const hero = useHeroStore()
  const isOn = (): boolean => hero.condition?.battle !== undefined
  during(isOn, () => everyTick(CLOCK_MS, family.tick))
  during(isOn, holdUpdates)
  // A tablet that was left in a fight may sleep once its beast does.
  during(() => !!hero.condition?.battle && !isDozing(hero.condition.battle.fight), keepAwake)
}
