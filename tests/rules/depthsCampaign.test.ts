import { describe, expect, it } from 'vitest'
import type { Line } from '@/model/line'
import { runSchema } from '@/model/depths/run'
import { isOver, legalMoves } from '@/services/depths/play'
import type { Game } from '@/services/depths/turn'
import { type BotName, BOTS } from '../support/depths/bots'
import { isFirstTry, newCampaign, playCampaign } from '../support/depths/campaign'
import { textOf } from '../support/depths/english'

const reloaded = (game: Game): Game => ({
  ...game,
  run: runSchema.parse(JSON.parse(JSON.stringify(game.run))),
})

function logOf(seed: string, lastFloor: number, between = (game: Game): Game => game): Line[] {
  const log: Line[] = []
  playCampaign(newCampaign(seed, 'broom'), BOTS.sensible(), {
    lastFloor,
    watch({ game, lines }) {
      log.push(...lines)
      return between(game)
    },
  })
  return log
}

describe('a campaign in the Depths', () => {
  it('has the same log for the same seed and choices, also with a save and load after every action', () => {
    const log = logOf('acorn', 2)
    expect(log.length).toBeGreaterThan(500)
    expect(logOf('acorn', 2)).toEqual(log)
    expect(logOf('acorn', 2, reloaded)).toEqual(log)
  })

  it('has another log for another seed', () => {
    expect(logOf('conker', 1)).not.toEqual(logOf('acorn', 1))
  })

  it('can be won, and has words for every line on the way', () => {
    const log = logOf('acorn', 10)
    expect(log.at(-1)?.key).toBe('depthsExploreLog.stairs.won')
    expect(log.map(textOf).filter((text) => /^$|[{}@|]|undefined|NaN/.test(text))).toEqual([])
  })

  it.each<BotName>(['sensible', 'random'])('always leaves the %s bot a move', (bot) => {
    const counts: number[] = []
    playCampaign(newCampaign('hazel', 'ladle'), BOTS[bot]('hazel'), {
      lastFloor: 2,
      watch: ({ game }) => void (isOver(game) || counts.push(legalMoves(game).length)),
    })
    expect(counts.length).toBeGreaterThan(100)
    expect(counts).not.toContain(0)
  })

  it('lets good choices, and not luck alone, finish floor 1 at the first try', () => {
    const firstTries = (bot: BotName): number =>
      Array.from({ length: 24 }, (_, index) => `guard-${index}`)
        .flatMap((seed, index) => {
          const weapon = ['pillow', 'broom', 'ladle'][index % 3] ?? ''
          return playCampaign(newCampaign(seed, weapon), BOTS[bot](seed), { lastFloor: 1, tries: 1 })
        })
        .filter(isFirstTry).length
    expect(firstTries('sensible')).toBeGreaterThanOrEqual(18)
    expect(firstTries('random')).toBeLessThanOrEqual(12)
  })
})
