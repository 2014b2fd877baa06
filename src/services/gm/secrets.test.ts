import { pbkdf2Sync } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { PHRASE, PIN } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { checkPin, matchesSecret, newRecoveryPhrase, setPin, setRecoveryPhrase } from './secrets'

describe('the PIN', () => {
  it('is 4 to 8 digits', () => {
    const pins = ['0000', '12345678', '123', '123456789', '12a4', '12 34', '١٢٣٤', '']
    expect(pins.filter((pin) => checkPin(pin).length === 0)).toEqual(['0000', '12345678'])
    expect(aFamily().refusal(setPin, { pin: '12' })).toBe('pin: pin-digits')
  })

  it('is kept as a PBKDF2 hash, with a new salt each time', () => {
    const family = aFamily()
    const first = family.state.secret.get('pin')!
    expect(first.hash).toBe(pbkdf2Sync(PIN, first.salt, 2000, 32, 'sha256').toString('hex'))
    family.must(setPin, { pin: PIN })
    expect(family.state.secret.get('pin')?.hash).not.toBe(first.hash)
  })

  it('matches only the latest one', () => {
    const family = aFamily()
    family.must(setPin, { pin: '01357' })
    const tries = ['01357', '1357', PIN, PHRASE, '']
    expect(tries.filter((text) => matchesSecret(family.state, 'pin', text))).toEqual(['01357'])
  })
})

describe('the recovery phrase', () => {
  it('matches in any case and spacing, but only in its order', () => {
    const { state } = aFamily()
    expect(matchesSecret(state, 'recovery', ' Otter, MAPLE  river-lamp.')).toBe(true)
    expect(matchesSecret(state, 'recovery', 'maple otter river lamp')).toBe(false)
  })

  it('is four words, and can’t be empty', () => {
    for (const chance of [0, 0.999999])
      expect(newRecoveryPhrase(() => chance)).toMatch(/^[a-z]+( [a-z]+){3}$/)
    expect(aFamily().refusal(setRecoveryPhrase, { phrase: ' - ' })).toBe('phrase: required')
  })
})
