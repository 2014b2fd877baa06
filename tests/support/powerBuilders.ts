import type { PowerPlan } from '@/model/powers'
import { eventIn } from '@/services/events'
import { savePower } from '@/services/gm/powers'
import { found, type TestFamily } from './family'

/** Ada's real-life "Pick Dinner": daily, 5 MP, no requirement and no effect. A `battleEffect` makes it in-game. */
export function aPower(wish: Partial<PowerPlan> = {}): PowerPlan {
  return {
    name: 'Pick Dinner',
    picture: 'pizza',
    description: 'You choose dinner.',
    mp: 5,
    frequency: 'daily',
    needsAp: null,
    heroClass: null,
    level: null,
    heroIds: ['ada'],
    realm: wish.battleEffect ? 'game' : 'life',
    battleEffect: null,
    boardEffect: 'none',
    offersDayOff: false,
    preset: null,
    ...wish,
  }
}

/** Saves `aPower(wish)`, and returns its `powerId`. */
export function givePower(family: TestFamily, wish: Partial<PowerPlan> = {}): string {
  return found(eventIn(family.must(savePower, { plan: aPower(wish) }), 'saved')).id
}
