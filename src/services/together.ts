import { type Action, inTurn } from './outcome'

/** One action for each of several inputs, saved as one: all of them, or on a refusal none. */
export function together<Input>(action: Action<Input>): Action<Input[]> {
  return (state, inputs, context) =>
    inTurn(
      state,
      inputs.map((input) => (current) => action(current, input, context)),
    )
}
