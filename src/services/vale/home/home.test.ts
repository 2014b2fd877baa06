import { describe, expect, it } from 'vitest'
import { AREAS } from '@tests/support/vale/areas'
import { after, aGame } from '@tests/support/vale/games'
import type { Area, Cell } from '@/content/vale/area'
import { FURNITURE_IDS } from '@/content/vale/furniture'
import type { Spot } from '@/model/vale/rows'
import type { QuarterTurns } from '@/model/vale/terms'
import { chanceOf } from '../../hash'
import type { Creation, Game, Piece } from '../game'
import { cellAt, gridOf, middleOf, reachable } from '../map/grid'
import type { Move } from '../moves'
import { whyNot } from '../play'
import { parcelsIn, whereIsParcel } from './parcels'
import { blockedBy, pieceThings, putAway } from './pieces'

/** A room on the left with two ways in, and one on the right with one. */
const YARD: Area = {
  ...AREAS.home,
  map: ['..#.....#..', '...........', '..#.....#..', '........#..', '..#..~..#..'],
  props: [],
  portals: [{ to: 'village', at: [5, 0] }],
  marks: { easel: [0, 0] },
  patches: [],
  finds: [],
  nooks: [[7, 4]],
  plot: [
    [0, 0],
    [9, 4],
  ],
}
const DRAGON: Creation = {
  id: 'ada/1',
  name: 'Dragon',
  sort: 'furniture',
  pixels: '4'.repeat(256),
  artist: 'Ada',
}

const spot = (x: number, y: number, turn: QuarterTurns = 0): Spot => ({ x, y, turn })
const aPiece = (id: string, piece: string, at: Spot | null = null): Piece => ({ id, piece, spot: at })
const place = (piece: string, at: Spot | null): Move => ({ type: 'place', piece, spot: at })
const aYard = (pieces: Piece[], rest: Partial<Game> = {}) =>
  aGame(YARD, { pieces }, { at: middleOf([6, 2]), ...rest })
const refusal = (game: Game, move: Move) => whyNot(game, move)?.key.split('.').at(-1) ?? null
const standing = (game: Game) => pieceThings(game).map(({ id }) => id)

describe('placing furniture', () => {
  it('places, turns and puts away a piece', () => {
    const placed = after(aYard([aPiece('a', 'table')]), place('a', spot(3, 2)))
    expect(blockedBy(placed)).toEqual([
      [3, 2],
      [4, 2],
    ])
    expect(blockedBy(placed)).toBe(blockedBy({ ...placed }))
    expect(placed.vale.marks.placed).toBe(1)
    const turned = after(placed, place('a', spot(4, 2, 1)))
    expect(pieceThings(turned)).toMatchObject([{ x: 4.5, y: 3, size: [1, 2], turn: 1 }])
    expect(after(turned, place('a', null)).vale.pieces).toEqual([aPiece('a', 'table')])
  })

  it.each([
    ['offPlot', spot(10, 0)],
    ['offPlot', spot(3.5, 0)],
    ['offPlot', spot(NaN, 0)],
    ['notOpen', spot(5, 4)],
    ['keptClear', spot(5, 1)],
    ['keptClear', spot(0, 0)],
    ['keptClear', spot(7, 4)],
    ['taken', spot(2, 1)],
    ['onHero', spot(6, 2)],
    ['blocksWay', spot(2, 3)],
  ])('refuses with %s at %j', (why, at) => {
    expect(refusal(aYard([aPiece('a', 'wall', spot(2, 1)), aPiece('b', 'chair')]), place('b', at))).toBe(why)
  })

  it('is only for the hero’s own pieces, at Home', () => {
    const pieces = [aPiece('a', 'chair', spot(3, 2))]
    expect(refusal(aYard(pieces), place('b', spot(4, 2)))).toBe('notYours')
    expect(refusal(aGame(AREAS.village, { pieces }), place('a', null))).toBe('notHome')
    expect(blockedBy(aGame(AREAS.village, { pieces }))).toEqual([])
  })

  it('never walls the hero in, though an arch may fill the gap', () => {
    const pieces = [aPiece('a', 'fence'), aPiece('b', 'arch')]
    const inside = aYard(pieces, { at: middleOf([10, 3]) })
    expect(refusal(inside, place('a', spot(8, 1)))).toBe('wallsHeroIn')
    expect(refusal(inside, place('b', spot(8, 1)))).toBeNull()
    expect(refusal(aYard(pieces), place('a', spot(8, 1)))).toBeNull()
  })

  it('lets a flat piece lie under a standing one, but not under another', () => {
    const game = aYard([aPiece('a', 'chair', spot(3, 2)), aPiece('b', 'rug'), aPiece('c', 'path')])
    const laid = after(game, place('b', spot(3, 2)))
    expect(blockedBy(laid)).toEqual([[3, 2]])
    expect(refusal(laid, place('c', spot(4, 3)))).toBe('taken')
  })

  it('counts the later piece of a merged overlap or wall as put away, and it stays so', () => {
    const merged = aYard([
      aPiece('c', 'wall', spot(2, 3)),
      aPiece('b', 'chair', spot(2, 1)),
      aPiece('a', 'wall', spot(2, 1)),
    ])
    expect(standing(merged)).toEqual(['a'])
    expect(putAway(merged).map(({ id }) => id)).toEqual(['c', 'b'])
    expect(standing(after(merged, place('a', null)))).toEqual([])
  })

  it('passes over a piece that it doesn’t know, and keeps it', () => {
    const pieces = [
      aPiece('a', 'drawn/ada/1', spot(3, 2)),
      aPiece('b', 'constructor', spot(4, 0)),
      aPiece('c', 'chair'),
    ]
    const game = after(aYard(pieces), place('c', spot(7, 2)))
    expect(standing(game)).toEqual(['c'])
    expect(game.vale.pieces.slice(0, 2)).toEqual(pieces.slice(0, 2))
    expect(standing({ ...game, creations: [DRAGON] })).toEqual(['a', 'c'])
  })

  it.each([1, 2, 3])('keeps every way open on two devices, and once they merge (seed %i)', (seed) => {
    const area = AREAS.home
    const portal = area.portals[0]?.at ?? [0, 0]
    const places = [
      ...Object.values(area.marks),
      ...area.nooks,
      ...[...area.patches, ...area.finds].map(({ at }) => at),
    ]
    const roll = (sides: number, ...facts: (string | number)[]) =>
      Math.floor(chanceOf(seed, ...facts) * sides)
    const cutOff = (game: Game, cells: Cell[]) => {
      const reaches = reachable(gridOf(area, { blocked: blockedBy(game) }), portal)
      return cells.filter((cell) => !reaches(cell))
    }

    const [one, other] = ['x', 'y'].map((device) => {
      const pieces = Array.from({ length: 40 }, (_, n) =>
        aPiece(
          `${n}${device}`,
          n % 2 ? 'wall' : (FURNITURE_IDS[roll(FURNITURE_IDS.length, device, n)] ?? ''),
        ),
      )
      let game = aGame(area, { pieces }, { at: middleOf([6, 6]) })
      for (let step = 0; step < 120; step++) {
        const at = spot(
          1 + roll(12, device, step, 'x'),
          4 + roll(12, device, step, 'y'),
          (step % 4) as QuarterTurns,
        )
        const move = place(`${step % 40}${device}`, at)
        if (whyNot(game, move)) continue
        game = after(game, move)
        expect(cutOff(game, [...places, cellAt(game.at)])).toEqual([])
        expect(standing(game)).toHaveLength(game.vale.pieces.filter((piece) => piece.spot).length)
      }
      expect(standing(game).length).toBeGreaterThan(15)
      return game.vale.pieces
    }) as [Piece[], Piece[]]

    const merged = aGame(area, { pieces: [...one, ...other] })
    expect(cutOff(merged, places)).toEqual([])
    expect(new Set(blockedBy(merged).map(String)).size).toBe(blockedBy(merged).length)
    expect(pieceThings(aGame(area, { pieces: [...other, ...one].reverse() }))).toEqual(pieceThings(merged))
  })
})

describe('parcels', () => {
  it('gives each creation once, names its artist, and never shares a nook', () => {
    const creations = Array.from({ length: 30 }, (_, n) => ({ ...DRAGON, id: `ada/${n}` }))
    let game = aGame(AREAS.market, {}, { creations })
    expect(parcelsIn(game)).toEqual([])
    for (const area of Object.values(AREAS)) {
      game = { ...game, area }
      for (let [parcel] = parcelsIn(game); parcel?.kind === 'parcel'; [parcel] = parcelsIn(game)) {
        expect(new Set(parcelsIn(game).map(({ x, y }) => `${x},${y}`)).size).toBe(parcelsIn(game).length)
        expect(whereIsParcel(game, parcel.creation)).toBe(area.id)
        const move: Move = { type: 'openParcel', creation: parcel.creation.id }
        const opened = after(game, move)
        expect(opened.lines).toEqual([
          { key: 'valeFurniture.parcel', args: { name: 'Dragon', artist: 'Ada' } },
        ])
        expect(refusal(opened, move)).toBe('noParcel')
        game = opened
      }
    }
    expect(game.vale.pieces.map(({ piece }) => piece).sort()).toEqual(
      creations.map(({ id }) => `drawn/${id}`).sort(),
    )
  })
})
