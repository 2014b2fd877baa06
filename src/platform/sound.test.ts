import { afterEach, expect, test, vi } from 'vitest'
import { playSound } from './sound'

const play = vi.hoisted(() => vi.fn())
vi.mock('./sound/player', () => ({ play }))

async function played(tapped: boolean) {
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: tapped } })
  playSound('win')
  await vi.dynamicImportSettled()
  return play.mock.calls
}

afterEach(() => {
  vi.unstubAllGlobals()
  play.mockReset()
})

test('nothing is played before the first tap', async () => {
  expect(await played(false)).toEqual([])
})

test('a broken speaker does not stop the next sound from being tried', async () => {
  play.mockImplementationOnce(() => {
    throw new Error('No audio device')
  })
  await played(true)
  expect(await played(true)).toEqual([['win'], ['win']])
})
