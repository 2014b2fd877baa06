import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue'
import { eventIn, type EventOf, type GameEvent } from '@/services/events'
import type { Condition } from '@/services/hero/condition'
import type { ByHero } from '@/services/hero/heroAction'
import type { Action } from '@/services/outcome'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'
import { type Moments, useMoments } from './moments'

type Result =
  | { won: EventOf<'won'>; claimed: EventOf<'claimed'>; ran?: never }
  | { ran: EventOf<'ran'>; effect?: EventOf<'effect'> }

const SOUNDS = { hit: 'hit', effect: 'spell', consumed: 'drink' } as const

export interface FightPlay {
  /** The fight that is on, or the last one that was: it stays on the field behind its ending. */
  shown: ShallowRef<Condition['battle']>
  result: ShallowRef<Result | undefined>
  moment: Moments['current']
  /** An action is being saved. The fight can be gone from the state a moment before its result comes. */
  isBusy: ComputedRef<boolean>
  /** Takes an action, and resolves to whether it went through. */
  play<Input extends ByHero>(action: Action<Input>, input: Omit<Input, 'heroId'>): Promise<boolean>
}

/** Takes the hero's actions in a fight, and turns what they and the clock did into sound and motion. */
export function useFightPlay(): FightPlay {
  const feedback = useFeedbackStore()
  const hero = useHeroStore()
  const moments = useMoments()

  const shown: FightPlay['shown'] = shallowRef(hero.condition?.battle)
  const result: FightPlay['result'] = shallowRef()

  watch(
    () => hero.condition,
    (now, before) => {
      if (!now?.battle) return
      shown.value = now.battle
      result.value = undefined
      if (!before?.battle || now.battle.fight.strikes <= before.battle.fight.strikes) return
      moments.show({ type: 'struck', damage: before.hp - now.hp })
      feedback.play('strike')
    },
  )

  function actOut(events: GameEvent[]): void {
    const [won, claimed, ran] = [eventIn(events, 'won'), eventIn(events, 'claimed'), eventIn(events, 'ran')]
    const effect = eventIn(events, 'effect')
    const moment = effect ?? eventIn(events, 'hit') ?? eventIn(events, 'consumed')
    if (moment) moments.show(moment)
    if (won && claimed) {
      result.value = { won, claimed }
      feedback.celebrate('win')
    } else if (ran) {
      result.value = { ran, effect }
      feedback.play('run')
    } else feedback.play(moment ? SOUNDS[moment.type] : 'untick')
  }

  const saving = shallowRef(0)
  return {
    shown,
    result,
    moment: moments.current,
    isBusy: computed(() => saving.value > 0),
    async play(action, input) {
      saving.value++
      const outcome = await hero.act(action, input)
      if (outcome.ok) actOut(outcome.events)
      saving.value--
      return outcome.ok
    },
  }
}
