import { afterEach, expect, test, vi } from 'vitest'
import { throwConfetti } from './confetti'

const { create, cannon } = vi.hoisted(() => {
  const cannon = vi.fn()
  return { cannon, create: vi.fn(() => cannon) }
})
vi.mock('canvas-confetti', () => ({ default: { create } }))

async function celebrate(reducedMotion: boolean) {
  cannon.mockClear()
  vi.stubGlobal('matchMedia', () => ({ matches: reducedMotion }))
  throwConfetti()
  await vi.dynamicImportSettled()
}

afterEach(() => vi.unstubAllGlobals())

test('reduced motion means no confetti', async () => {
  await celebrate(true)
  expect(cannon).not.toHaveBeenCalled()
})

test('confetti comes from both sides, without a worker', async () => {
  await celebrate(false)
  expect(cannon).toHaveBeenCalledTimes(2)
  expect(create).toHaveBeenCalledWith(undefined, { resize: true, useWorker: false })
})
