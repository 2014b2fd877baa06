// @vitest-environment jsdom
import { expect, it, onTestFinished, vi } from 'vitest'
import { effectScope, shallowRef } from 'vue'
import type { Player } from '@/components/hero/player'
import { changeSettings } from '@/services/gm/settings'
import { notePlaying } from '@/services/hero/playAction'
import { aFamily } from '@tests/support/family'
import { usePlayTime } from './playTime'

it('play time ends on the second, though that falls between two beats', async () => {
  const family = aFamily()
  family.must(changeSettings, { playMinutes: 1 })
  for (const minutes of [0, 0.2]) family.wait(minutes).must(notePlaying, { heroId: 'ada' })
  vi.useFakeTimers({ now: family.at })
  const [state, scope] = [shallowRef(family.state), effectScope()]
  onTestFinished(() => void (scope.stop(), vi.useRealTimers()))
  function note() {
    family.setClock(Date.now())
    family.must(notePlaying, { heroId: 'ada' })
    state.value = family.state
  }
  const player = { heroId: 'ada', state, today: shallowRef(family.today) } as unknown as Player
  const left = scope.run(() => usePlayTime(player, note))
  await vi.advanceTimersByTimeAsync(47_999)
  expect(left?.value).toBe(3000)
  await vi.advanceTimersByTimeAsync(1)
  expect(left?.value).toBe(0)
})
