import { inject, type InjectionKey, provide, type ShallowRef, shallowRef } from 'vue'
import type { Action, Done, Outcome } from '@/services/outcome'
import { useFeedbackStore } from '@/stores/feedback'
import { useGmStore } from '@/stores/gm'

/** What the Game Master has just done, in words, and how to take it back. */
export interface Step {
  text: string
  undo?: () => Promise<Outcome>
  /** The one claim that it judged. */
  claimId?: string
}

export interface Steps {
  last: ShallowRef<Step | null>
  /** Null when the same thing is still being saved, as on the second half of a double tap. */
  take<Input>(action: Action<Input>, input: Input, describe: (done: Done) => Step): Promise<Outcome | null>
}

const STEPS: InjectionKey<Steps> = Symbol('steps')

/** For a page with an `UndoBar`. */
export function provideSteps(): Steps {
  const feedback = useFeedbackStore()
  const gm = useGmStore()
  const last = shallowRef<Step | null>(null)
  const saving = new Set<string>()

  const steps: Steps = {
    last,
    async take(action, input, describe) {
      const key = JSON.stringify(input)
      if (saving.has(key)) return null
      saving.add(key)
      const outcome = await gm.act(action, input).finally(() => saving.delete(key))
      if (outcome.ok && outcome.changes.length > 0) {
        last.value = describe(outcome)
        feedback.play('tick')
      }
      return outcome
    },
  }
  provide(STEPS, steps)
  return steps
}

export function useSteps(): Steps {
  const steps = inject(STEPS)
  if (!steps) throw new Error('The page must call provideSteps')
  return steps
}
