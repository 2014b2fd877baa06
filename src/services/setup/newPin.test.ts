import { expect, it } from 'vitest'
import { blankPin, checkedPin, hasPassed } from './newPin'

it.each([
  ['0042', '0042', true, false],
  ['12345678', '12345678', true, false],
  ['1234', '1243', false, true],
  ['123', '123', false, false],
  ['12a4', '', false, false],
])('a new PIN typed as "%s" and "%s" passes: %s', (pin, again, passes, differs) => {
  const entry = checkedPin({ ...blankPin(), pin, again })
  expect([hasPassed(entry), entry.differs]).toEqual([passes, differs])
})
