import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue'
import { finishFight, runAway, tickInFight } from '@/services/battle/fight'
import { eventIn, type EventOf } from '@/services/events'
import type { Condition } from '@/services/hero/condition'
import type { Outcome } from '@/services/outcome'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'
import { type Moments, useMoments } from './moments'

type Result = { won: EventOf<'won'>; claimed: EventOf<'claimed'>; ran?: never } | { ran: EventOf<'ran'> }

export interface FightPlay {
  /** The fight that is on, or the last one that was: it stays on the field behind its ending. */
  shown: ShallowRef<Condition['battle']>
  result: ShallowRef<Result | undefined>
  moment: Moments['current']
  /** An action is being saved. The fight can be gone from the state a moment before its result comes. */
  isBusy: ComputedRef<boolean>
  tick(input: { choreId: string; ticked: boolean }): Promise<void>
  finish(): Promise<void>
  run(): Promise<void>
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

  function actOut(outcome: Outcome): void {
    if (!outcome.ok) return
    const { events } = outcome
    const [hit, won, claimed] = [eventIn(events, 'hit'), eventIn(events, 'won'), eventIn(events, 'claimed')]
    const ran = eventIn(events, 'ran')
    if (hit) moments.show(hit)
    if (won && claimed) {
      result.value = { won, claimed }
      feedback.celebrate('win')
    } else if (ran) {
      result.value = { ran }
      feedback.play('run')
    } else feedback.play(hit ? 'hit' : 'untick')
  }

  const saving = shallowRef(0)
  async function play(acting: Promise<Outcome>): Promise<void> {
    saving.value++
    actOut(await acting)
    saving.value--
  }

  return {
    shown,
    result,
    moment: moments.current,
    isBusy: computed(() => saving.value > 0),
    tick: (input) => play(hero.act(tickInFight, input)),
    finish: () => play(hero.act(finishFight, {})),
    run: () => play(hero.act(runAway, {})),
  }
}
