import { AREAS } from '@tests/support/vale/areas'
import { after, aGame, aMoment } from '@tests/support/vale/games'
import { Walker } from '@tests/support/vale/strolls'
import { describe, expect, it } from 'vitest'
import type { Vale } from '../game'
import type { Move } from '../moves'
import { targetAt } from '../stroll/targets'

const EVENING = { moment: aMoment('19:00') }
const atMarket = (vale: Partial<Vale> = {}) => aGame(AREAS.market, vale, EVENING)
const visit = (stall: string): Move => ({ type: 'search', find: `market-${stall}` })

describe('a stall that an animal minds', () => {
  it.each([
    ['lanterns', 'reed'],
    ['cheese', 'olive'],
    ['sweets', 'bubbles'],
    ['pancakes', 'egg'],
    ['ices', 'ice'],
  ])('%s gives one %s a night, which lasts past midnight', (stall, element) => {
    const first = after(atMarket(), visit(stall))
    const again = after({ ...first, moment: aMoment('01:00', '2026-03-03') }, visit(stall))
    expect([again.vale.bag, again.lines[1]?.key]).toEqual([{ [element]: 1 }, 'valeGoods.hadTonight'])
    const next = after({ ...again, moment: aMoment('17:00', '2026-03-03') }, visit(stall))
    expect(next.vale.bag).toEqual({ [element]: 2 })
  })

  it('keeps its treat until the bag has room', () => {
    const full = after(atMarket({ bag: { egg: 12 } }), visit('pancakes'))
    expect([full.vale.bag, full.lines[1]?.key]).toEqual([{ egg: 12 }, 'valeGoods.bag.full'])
    expect(after({ ...full, vale: { ...full.vale, bag: {} } }, visit('pancakes')).vale.bag).toEqual({
      egg: 1,
    })
  })

  it('shows as new again the next night', () => {
    const { usedOn } = after(atMarket(), visit('ices')).vale
    const seenOn = (day: string) =>
      new Walker(AREAS.market, { usedOn }, { moment: aMoment('19:00', day) }).find('market-ices')
    expect([seenOn('2026-03-02'), seenOn('2026-03-03')]).toMatchObject([{ isNew: false }, { isNew: true }])
  })
})

it('every stall of the Night Market answers a tap on its counter', () => {
  const { scene } = new Walker(AREAS.market, {}, EVENING)
  const counters = AREAS.market.props.filter(({ art }) => art.endsWith('Counter'))
  expect(counters).toHaveLength(13)
  for (const { art, at, keeper, find } of counters)
    expect(targetAt(scene, { x: at[0] + 1.5, y: at[1] + 0.5 })?.id, art).toBe(keeper ?? find ?? 'someone')
})
