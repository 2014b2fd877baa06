// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest'
import { defineComponent } from 'vue'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { useNoticeStore } from '@/stores/notices'
import { PIN } from '@tests/support/builders'
import { gameIn, goDelving } from '@tests/support/delving'
import { aFamily } from '@tests/support/family'
import { mountForAda } from '@tests/support/heroPage'
import { refusalText } from '../ui/refusalText'
import { heroDelve } from './heroDelve'
import type { DelveSession } from './session'
import { useLines } from '@/components/play/lines'

function inTheDepths() {
  const family = goDelving(aFamily())
  let delve!: DelveSession
  mountForAda(
    defineComponent(() => ((delve = heroDelve()), () => null)),
    family,
  )
  return { family, delve }
}

describe('a hero’s session in the Depths', () => {
  it('makes one move of a double tap, tells its listeners, and adds its lines to the transcript', async () => {
    const { delve } = inTheDepths()
    const [before, lines, listener] = [delve.game.value, delve.transcript.value, vi.fn()]
    delve.onPlayed(listener)
    const [first, second] = await Promise.all([0, 1].map((exit) => delve.move({ type: 'go', exit })))
    expect([second, delve.torches.value.roomsLeft, listener.mock.calls]).toEqual([null, 9, [[first, before]]])
    expect(delve.transcript.value).toEqual([...lines, ...(first?.lines ?? [])])
  })

  it('tells the player why a move is refused, in words', async () => {
    const { delve } = inTheDepths()
    await delve.giveUp()
    expect(await delve.move({ type: 'roll' })).toBeNull()
    const { refusal } = useNoticeStore()
    expect(refusal && refusalText(refusal)).toBe('There’s no run going on. Start a new one.')
  })

  it('takes a ruling only after the PIN, and then locks again', async () => {
    const { family, delve } = inTheDepths()
    vi.spyOn(useFamilyStore(), 'openRecord').mockResolvedValue()
    vi.mocked(useGmStore().act).mockRestore()
    expect(await delve.rule({ type: 'set-stamina', stamina: 4 })).toBeNull()
    await useGmStore().unlock(PIN)
    await delve.rule({ type: 'set-stamina', stamina: 4 })
    expect([gameIn(family).run.delver.stamina, useGmStore().isUnlocked]).toEqual([4, false])
  })

  it('gives the cause when a file is refused, and keeps the run', async () => {
    const { delve } = inTheDepths()
    const before = delve.game.value
    const cause = await delve.importRun(new Blob(['{"app":"chorebound","type":"depths-run","form']))
    expect(cause && useLines().text(cause)).toBe('That file stops halfway. Save or send it again.')
    expect(delve.game.value).toBe(before)
  })
})
