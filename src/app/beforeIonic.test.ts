// @vitest-environment jsdom
import { expect, it, vi } from 'vitest'
import { holdFocus } from './beforeIonic'

vi.mock('@/pages/hero/FirstBoard.vue', () => ({ default: {} }))
vi.mock('@/pages/setup/WelcomePage.vue', () => ({ default: {} }))

const PAGE = '<div id="app"><button>Start</button><button>Try the demo</button></div>'

it.each([0, 1, undefined])('keeps the focus of control %s when the first screen is drawn again', (index) => {
  const control = () => document.querySelectorAll('button')[index]
  document.body.innerHTML = PAGE
  control()?.focus()
  const refocus = holdFocus()
  document.body.innerHTML = PAGE
  refocus()
  expect(document.activeElement).toBe(control() ?? document.body)
})
