import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { readClock } from '@/platform/clock'
import { newId } from '@/platform/random'
import { admits, codeOf, NO_PASS, type Pass, passAt } from '@/services/hero/codes'
import { holderOfPass, nameOfTab, PASS_KEY, readPass, writePass } from '@/storage/pass'
import { useFamilyStore } from './family'

/** The lock on a hero who has a picture code. It guards the actions, not only the pages. */
export const usePassStore = defineStore('pass', () => {
  const family = useFamilyStore()

  // `sessionStorage` is slow to open, and a family with no codes never needs it.
  let tabName: string | undefined
  const tab = (): string => (tabName ??= nameOfTab(newId()))
  const pass = shallowRef(NO_PASS)
  const isAtBattle = shallowRef(false)

  function keep(next: Pass): void {
    pass.value = next
    writePass(tab(), next)
  }

  /** Read again each time: a page that slept in the browser's history hears of no change. */
  function review(): void {
    const saved = holderOfPass() || pass.value.heroId ? readPass(tab(), pass.value) : NO_PASS
    const aged = saved.heroId ? passAt(saved, readClock()) : NO_PASS
    if (saved.heroId && aged !== saved) keep(aged)
    else pass.value = aged
  }

  function touch(): void {
    if (!pass.value.heroId) return
    review()
    if (pass.value.heroId) keep({ ...pass.value, touchedAt: readClock() })
  }

  const forThisPage = (): Pass => (pass.value.fightOnly && !isAtBattle.value ? NO_PASS : pass.value)

  const isOpen = (heroId: string): boolean => admits(family.state, heroId, forThisPage())

  /** What an action that is taken at this moment has to show. */
  function present(): Pass {
    if (pass.value.heroId) review()
    return forThisPage()
  }

  /** For whoever has just shown the code, or the PIN. */
  function admit(heroId: string): void {
    keep({
      heroId,
      code: codeOf(family.state, heroId)?.join() ?? '',
      touchedAt: readClock(),
      fightOnly: false,
    })
  }

  /** Any page that is not the holder's own ends the pass. */
  function arriveAt(heroId: string | undefined, isBattle = false): void {
    isAtBattle.value = isBattle
    const holder = holderOfPass() || pass.value.heroId
    if (holder && holder !== heroId) keep(NO_PASS)
    else review()
  }

  review()
  watch(() => family.now, present)
  window.addEventListener('storage', ({ key }) => key === PASS_KEY && review())
  for (const type of ['pointerdown', 'keydown', 'click']) {
    document.addEventListener(type, touch, { capture: true, passive: true })
  }

  return { isOpen, present, admit, arriveAt }
})
