import { onScopeDispose, watch } from 'vue'
import { i18n } from '@/locales'

/** The words that tell a child that a grown-up will see something, by what a stuck device says in their place. */
export const PROMISES: Record<string, string[]> = {
  done: ['cheer.waiting', 'little.say.won'],
  reward: ['victory.waiting'],
  ask: ['stall.ask'],
  saved: [
    ...['sheet.waiting', 'board.earlier', 'little.say.waiting', 'little.say.allWaiting', 'stall.bought'],
    ...['wishes.made', 'temple.find.treat.text', 'spells.did.none', 'spells.did.day-off'],
  ],
  tag: [
    ...['card.checking', 'familyBoard.checking', 'boss.checking', 'depthsGate.waiting', 'valeGate.waiting'],
    ...['stall.orders.waiting', 'wishes.open'],
  ],
}

const INSTEAD = new Map(
  Object.entries(PROMISES).flatMap(([instead, keys]) => keys.map((key) => [key, instead] as const)),
)

/** Nothing leaves a device that is stuck. The words are swapped here, so that no page need know of sync. */
export function useTruePromises(isStuck: () => boolean): void {
  const { global } = i18n
  global.setPostTranslationHandler((text, key) => {
    const instead = INSTEAD.get(key)
    return instead && isStuck() ? global.t(`syncMark.instead.${instead}`) : text
  })
  // A page that was drawn before this ran doesn't follow `isStuck`, but every page follows the fallback.
  watch(isStuck, () => (global.fallbackLocale.value = ['en']), { immediate: isStuck() })
  onScopeDispose(() => global.setPostTranslationHandler(null))
}
