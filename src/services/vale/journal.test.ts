import { AREAS } from '@tests/support/vale/areas'
import { after, aGame, aMoment } from '@tests/support/vale/games'
import { expect, it } from 'vitest'
import { addDays } from '../calendar/days'
import type { Game } from './game'
import { type Suggestion, suggestions } from './journal'
import type { Move } from './moves'
import { legalMoves, whyNot } from './play'

const idsOf = (game: Game): string[] => suggestions(game).map(({ id }) => id)
const NIGHT = { moment: aMoment('19:00') }

it('a new hero is led to pick something and meet two people, wherever they are at this hour', () => {
  const places = (game: Game): string[] => suggestions(game).map(({ id, area }) => `${id} ${area}`)
  const first = ['gather village', 'learn/guide village']
  expect(places(aGame(AREAS.village))).toEqual([...first, 'errand/carpenter village'])
  expect(places(aGame(AREAS.village, {}, NIGHT))).toEqual([...first, 'errand/carpenter home'])
})

it('it names what a spell still needs, and where that has not been picked today', () => {
  const game = aGame(AREAS.ruin, {
    spells: ['makeLife'],
    marks: { gathered: 1 },
    usedOn: { 'picked/village/mud': '2026-03-02' },
  })
  expect(suggestions(game)[0]?.line).toEqual({
    key: 'valeGoods.journal.pick',
    args: {
      name: '@valeGoods.elements.mud.many',
      goal: '@valeGoods.spells.makeLife.name',
      where: '@valePeople.find.in.farHop',
    },
  })
  expect(idsOf(aGame(AREAS.ruin, { marks: { gathered: 1 } }, { paidClaims: 1 }))).toContain('doorstep')
})

/** What a child who read this would do, of all that the rules allow there. */
function movesFor({ id }: Suggestion, game: Game): Move[] {
  const [kind = '', what] = id.split('/')
  if (kind === 'tag') return [{ type: 'playedTag' }]
  const fits = (move: Move): boolean => {
    if (move.type === 'answer') return move.person === what
    if (move.type === 'cast')
      return move.spell === ({ cast: what, tame: 'tame', secret: 'shrink' }[kind] ?? '')
    if (move.type === 'eat') return kind === 'carrots' && move.element === 'carrot'
    if (move.type === 'mix') return id === `mix/${move.makes}`
    if (move.type === 'trade') return id === `buy/${move.trade}`
    if (move.type === 'search') return kind === 'mist' || kind === 'creep'
    if (move.type !== 'gather') return move.type === (kind === 'market' ? 'arrive' : kind)
    const element = game.area.patches.find((patch) => patch.id === move.patch)?.element
    return element === ({ gather: 'mud', pick: what, creep: 'tinyBerry' }[kind] ?? '')
  }
  return legalMoves(game).filter(fits)
}

it('a hero who only ever does its first suggestion casts every spell and meets every element', () => {
  let game = aGame(AREAS.village)
  for (let watch = 0; watch < 10; watch++) {
    game = { ...game, moment: aMoment(watch % 2 ? '19:00' : '12:00', addDays('2026-03-02', watch >> 1)) }
    for (let turn = 0; turn < 200; turn++) {
      const [next] = suggestions(game)
      if (!next || next.id === 'draw') break
      const area = AREAS[next.area ?? game.area.id]
      game = { ...game, area, beside: area.animals.slice(0, 1).map(({ id }) => id) }
      const moves = movesFor(next, game)
      expect(moves, next.id).not.toEqual([])
      for (const move of next.id === 'place' ? moves.slice(0, 1) : moves)
        if (!whyNot(game, move)) game = after(game, move)
      game = { ...game, area: AREAS.village }
    }
  }
  const casts = Object.keys(game.vale.marks).filter((mark) => mark.startsWith('cast/'))
  expect([casts.length, game.vale.met.length, idsOf(game)]).toEqual([12, 64, ['draw', 'tag', 'wander']])
})
