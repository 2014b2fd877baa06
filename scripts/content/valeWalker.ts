import type { Area, Cell } from '@/content/vale/area'
import type { PersonId } from '@/content/vale/people'
import { SPECIES } from '@/content/vale/species'
import { TRADES } from '@/content/vale/trades'
import type { Line } from '@/model/line'
import type { Moment } from '@/services/vale/clock'
import { charmLeftMs, type Game, newVale } from '@/services/vale/game'
import { cellAt, gridOf, middleOf, reachable } from '@/services/vale/map/grid'
import type { Move } from '@/services/vale/moves'
import { peopleIn } from '@/services/vale/people/whereabouts'
import { play, type Played } from '@/services/vale/play'
import { placesOf } from './valeMaps'

/** A fresh hero with no paid claims, who can act only on what they can walk to. */
export class Walker {
  game: Game
  /** As `AREA: PLACE`. */
  readonly reached = new Set<string>()
  /** Every line that was said to them, refusals too. */
  readonly heard = new Map<string, Line>()
  moves = 0
  private ids = 0

  constructor(area: Area, moment: Moment) {
    const facts = { paidClaims: 0, hpMissing: 0, creations: [] }
    this.game = { ...facts, area, at: { x: 0, y: 0 }, beside: [], vale: newVale(), moment }
  }

  canReach = (cell: Cell): boolean => {
    const { area, vale, moment, at } = this.game
    const isShrunk = charmLeftMs(vale, 'shrink', moment.at) > 0
    return reachable(gridOf(area, { isShrunk }), cellAt(at))(cell)
  }

  /** False if the way in is shut. Only calm animals let them come near. */
  enter(area: Area, at: Cell): boolean {
    this.game = { ...this.game, area, at: middleOf(at) }
    const calm = area.animals.filter(
      ({ species, stops }) => SPECIES[species].temper === 'calm' && stops.some(this.canReach),
    )
    this.game.beside = calm.map(({ id }) => id)
    return this.try({ type: 'arrive' }) !== null
  }

  lookAround(): void {
    const { area } = this.game
    for (const { name, at } of placesOf(area)) if (this.canReach(at)) this.reached.add(`${area.id}: ${name}`)
  }

  hear(lines: Line[]): void {
    for (const line of lines) this.heard.set(JSON.stringify(line), line)
  }

  try(move: Move): Played | null {
    if (!this.isInReach(move)) return null
    const played = play(this.game, move, () => `id${++this.ids}`)
    this.hear('refused' in played ? [played.refused] : played.lines)
    if ('refused' in played) return null
    this.game = { ...this.game, vale: played.vale }
    this.moves++
    return played
  }

  private canMeet(person: PersonId | undefined): boolean {
    const figure = peopleIn(this.game.area, this.game.moment).find(({ id }) => id === person)
    return figure !== undefined && this.canReach(cellAt(figure))
  }

  private isInReach(move: Move): boolean {
    const { patches, finds } = this.game.area
    if (move.type === 'gather') return patches.some(({ id, at }) => id === move.patch && this.canReach(at))
    if (move.type === 'search') return finds.some(({ id, at }) => id === move.find && this.canReach(at))
    if (move.type === 'answer') return this.canMeet(move.person)
    if (move.type === 'trade') return this.canMeet(TRADES.find(({ id }) => id === move.trade)?.person)
    return move.type === 'leavePet' || move.type === 'buyBack' ? this.canMeet('petKeeper') : true
  }
}
