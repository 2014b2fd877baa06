import { pbkdf2 } from '@noble/hashes/pbkdf2'
import { sha256 } from '@noble/hashes/sha2'
import { bytesToHex } from '@noble/hashes/utils'
import { RECOVERY_WORDS } from '@/content/recoveryWords'
import type { Secret } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { LIMITS } from '@/model/terms'
import { type Action, done, put, refuseFields } from '../outcome'
import { type FieldProblem, problemIf } from '../problems'

export type SecretId = 'pin' | 'recovery'

const PHRASE_WORDS = 4

/** Hashed in script, as `crypto.subtle` is missing over plain HTTP. No count of rounds makes a PIN hard to guess offline. */
const ROUNDS = 2000

/** A phrase is the same in any letter case, and with any spaces or punctuation between its words. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join(' ')

const hashOf = (text: string, salt: string, rounds: number): string =>
  bytesToHex(pbkdf2(sha256, plain(text), salt, { c: rounds, dkLen: 32 }))

function secretOf(id: SecretId, text: string, salt: string): Secret {
  const length = id === 'pin' ? text.length : PHRASE_WORDS
  return { kind: 'secret', id, salt, rounds: ROUNDS, hash: hashOf(text, salt, ROUNDS), length }
}

export function matchesSecret(state: FamilyState, id: SecretId, text: string): boolean {
  const secret = state.secret.get(id)
  return secret !== undefined && hashOf(text, secret.salt, secret.rounds) === secret.hash
}

export function checkPin(pin: string): FieldProblem[] {
  const { pinMin: min, pinMax: max } = LIMITS
  return problemIf(!/^[0-9]+$/.test(pin) || pin.length < min || pin.length > max, 'pin', 'pin-digits', {
    min,
    max,
  })
}

/** `random` gives a number from 0 up to 1. */
export function newRecoveryPhrase(random: () => number): string {
  const word = (): string | undefined => RECOVERY_WORDS[Math.floor(random() * RECOVERY_WORDS.length)]
  return Array.from({ length: PHRASE_WORDS }, word).join(' ')
}

export const setPin: Action<{ pin: string }> = (_, { pin }, { newId }) => {
  const problems = checkPin(pin)
  return problems.length > 0 ? refuseFields(problems) : done([put(secretOf('pin', pin, newId() + newId()))])
}

export const setRecoveryPhrase: Action<{ phrase: string }> = (_, { phrase }, { newId }) =>
  plain(phrase) === ''
    ? refuseFields(problemIf(true, 'phrase', 'required'))
    : done([put(secretOf('recovery', phrase, newId() + newId()))])
