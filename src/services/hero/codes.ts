import { CODE_LENGTH, CODE_PICTURES } from '@/content/codes'
import type { FamilyState } from '@/model/state'
import type { Instant } from '@/model/terms'
import { MINUTE } from '../calendar/days'
import { type Action, refuse } from '../outcome'
import type { ByHero } from './heroAction'

const ON_THE_PAD: readonly string[] = CODE_PICTURES

/** No picture comes twice, so a double tap can never be taken for two. */
export const isCode = (pictures: readonly string[]): boolean =>
  pictures.length === CODE_LENGTH &&
  pictures.every((picture, at) => ON_THE_PAD.includes(picture) && pictures.indexOf(picture) === at)

/** A saved code that this pad can't enter is no code: it must not keep a child from their chores. */
export function codeOf(state: FamilyState, heroId: string): string[] | undefined {
  const pictures = state.code.get(heroId)?.pictures
  return pictures && isCode(pictures) ? pictures : undefined
}

/** What a right code earns, on one device. */
export interface Pass {
  heroId: string
  /** The code that was shown, joined. A changed code is asked for afresh. */
  code: string
  touchedAt: Instant
  /** It was left lying, and now opens the battle field alone. */
  fightOnly: boolean
}

export const NO_PASS: Pass = { heroId: '', code: '', touchedAt: 0, fightOnly: false }

const IDLE_MS = 5 * MINUTE
const IDLE_IN_FIGHT_MS = 60 * MINUTE

/** A child leaves the tablet to do the chore. The fight waits for them, and their gold is locked meanwhile. */
export function passAt(pass: Pass, at: Instant): Pass {
  const idle = Math.abs(at - pass.touchedAt)
  if (idle >= IDLE_IN_FIGHT_MS) return NO_PASS
  return idle >= IDLE_MS && !pass.fightOnly ? { ...pass, fightOnly: true } : pass
}

export function admits(state: FamilyState, heroId: string, pass: Pass): boolean {
  const code = codeOf(state, heroId)
  return !code || (pass.heroId === heroId && pass.code === code.join())
}

/** The check runs on the state that the action meets, since a snapshot can be older than a code. */
export function behindCode<Input extends ByHero>(action: Action<Input>, pass: Pass): Action<Input> {
  return (state, input, context) =>
    admits(state, input.heroId, pass) ? action(state, input, context) : refuse('locked')
}
