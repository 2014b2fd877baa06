import { type Presence, readPresence } from '@/model/vale/presence'
import { movedTo } from '@/services/vale/clock'
import type { Kin } from '@/services/vale/company/siblings'
import { ALONE, presenceOf, stepTogether, type Together } from '@/services/vale/company/together'
import type { Point } from '@/services/vale/game'
import { middleOf } from '@/services/vale/map/grid'
import { followers } from '@/services/vale/pets/pets'
import type { Figure, Target } from '@/services/vale/scene'
import { pickUpSnail, throwSnail } from '@/services/vale/stroll/snails'
import { advance } from '@/services/vale/stroll/stroll'
import { bestMove } from '@/services/vale/tag/aims'
import { boardOf } from '@/services/vale/tag/board'
import { leaveTag, playTag } from '@/services/vale/tag/part'
import { AREAS } from './areas'
import { aMoment } from './games'
import { FRAME_MS, Walker } from './strolls'

/** How long a report takes to reach the other devices, and how often one is sent. */
const REPORT_MS = 150

/** One hero's device. */
export class Playmate extends Walker {
  together: Together = ALONE
  heard: Presence[] = []
  kin: Kin = new Map()
  /** It neither hears nor is heard. */
  isOffline = false
  /** It runs no frames, and the others go on hearing its last report. */
  isFrozen = false

  get board() {
    return boardOf(this.together.part)
  }

  get role() {
    return this.together.part.role
  }

  get it() {
    return this.board.game?.it
  }

  get presence(): Presence {
    return presenceOf(this.together, this.stroll, this.world)
  }

  figure = (id: string) => this.find(id) as Figure

  standAt(x: number, y: number): this {
    this.stroll = { ...this.stroll, at: middleOf([x, y]), trail: [], pets: {}, walk: null }
    return this
  }

  play(): this {
    this.together = { ...this.together, part: playTag(this.together.part, this.world) }
    return this
  }

  leave(): this {
    this.together = { ...this.together, part: leaveTag(this.together.part) }
    return this
  }

  /** The Chase or Run button. */
  dash(): this {
    const to = bestMove(this.together, this)
    return to ? this.tap(to) : this
  }

  /** Fetches a snail, comes back, and throws it. */
  hurlAt(id: string): this {
    const { at } = this.charm('snailImmunity').stroll
    const snail = this.find('village-snail-4')
    const held = pickUpSnail({ ...this.stroll, at: snail }, this.world, snail.id)
    this.stroll = throwSnail({ ...held, at }, this.world, this.find(id))
    return this
  }

  override frame(steer: Point | null = null, ms = FRAME_MS): Target | null {
    const world = { ...this.world, moment: movedTo(this.world.moment, this.world.moment.at + ms) }
    const met = stepTogether(this.together, advance(this.stroll, world, ms, steer), world, this, ms)
    this.together = met.together
    this.stroll = met.stroll
    this.world = { ...world, ...met.seen }
    return met.reached
  }
}

/** Heroes in the Village at noon, each on a device of their own, in a row on the square. */
export class Playground {
  readonly heroes: Playmate[]
  private ms = 0
  private onTheWay: [Playmate, Presence][] = []

  constructor(ids: string[], seed = 'seed') {
    const moment = aMoment('12:00', '2026-03-02', { seed })
    this.heroes = ids.map((heroId, place) =>
      new Playmate(AREAS.village, {}, { heroId, moment }).standAt(14 + 3 * place, 19),
    )
    this.run(600)
  }

  private report(): void {
    const kin = new Map(
      this.heroes.map(({ world }) => [
        world.heroId,
        { name: world.heroId, followers: followers(world.vale) },
      ]),
    )
    for (const hero of this.heroes) {
      const others = this.onTheWay.filter(([from]) => from !== hero && !from.isOffline && !hero.isOffline)
      hero.heard = others.flatMap(([, told]) => readPresence(JSON.parse(JSON.stringify(told))) ?? [])
      hero.kin = kin
    }
    this.onTheWay = this.heroes.map((hero) => [hero, hero.presence])
  }

  /** Runs every device for `ms`, or until `isDone`, which is asked after each frame. Gives the time taken. */
  run(ms: number, isDone: (gone: number) => unknown = () => false): number {
    for (let gone = FRAME_MS; gone <= ms; gone += FRAME_MS) {
      if (this.ms % REPORT_MS === 0) this.report()
      this.ms += FRAME_MS
      for (const hero of this.heroes) if (!hero.isFrozen) hero.frame()
      if (isDone(gone) === true) return gone
    }
    return ms
  }
}
