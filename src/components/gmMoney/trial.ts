import type { Action, Outcome } from '@/services/outcome'
import { useFamilyStore } from '@/stores/family'

/** Runs an action without saving it, so that a form's preview comes from the rule itself. */
export function useTrial(): <Input>(action: Action<Input>, input: Input) => Outcome {
  const family = useFamilyStore()
  return (action, input) =>
    action(family.state, input, {
      now: family.now,
      latestDay: family.today,
      device: '',
      newId: () => 'trial',
    })
}
