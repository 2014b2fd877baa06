import type { Area, Cell } from '@/content/vale/area'
import type { Point, Vale } from '@/services/vale/game'
import { movedTo } from '@/services/vale/clock'
import { newVale } from '@/services/vale/game'
import type { Scene, Target } from '@/services/vale/scene'
import { sceneOf } from '@/services/vale/stroll/scene'
import { advance, arriveIn, type Stroll, walkTo, type World } from '@/services/vale/stroll/stroll'
import { aMoment } from './games'

/** An area drawn as text, with `@` for where the hero starts and `P` for a portal. Its scholar is far away. */
export function anArea(drawn: string, rest: Partial<Area> = {}): Area {
  const rows = drawn.trim().split(/\s+/)
  const cellsOf = (letter: string): Cell[] =>
    rows.flatMap((row, y) => [...row].flatMap((one, x): Cell[] => (one === letter ? [[x, y]] : [])))
  const [start] = cellsOf('@')
  return {
    id: 'ruin',
    map: rows.map((row) => row.replace(/[@P]/g, '.')),
    portals: cellsOf('P').map((at) => ({ to: 'village', at })),
    ...{ props: [], doors: [], patches: [], finds: [], animals: [], snails: [], nooks: [] },
    ...rest,
    marks: { scholar: [90, 90], ...(start && { start }), ...rest.marks },
  }
}

export const FRAME_MS = 50

/** A hero in an area, and a clock to run. */
export class Walker {
  stroll: Stroll
  world: World

  constructor(area: Area, vale: Partial<Vale> = {}, rest: Partial<World> = {}) {
    const facts = { paidClaims: 0, hpMissing: 0, creations: [], heroId: 'fox', canRun: false, others: [] }
    this.world = { ...facts, area, vale: { ...newVale(), ...vale }, moment: aMoment(), ...rest }
    this.stroll = arriveIn(area, null)
  }

  get scene(): Scene {
    return sceneOf(this.stroll, this.world)
  }

  /** Undefined if the hero can't see it. */
  see(id: string): Target | undefined {
    const { figures, things } = this.scene
    return [...figures, ...things].find((target) => target.id === id)
  }

  find(id: string): Target {
    const target = this.see(id)
    if (!target) throw new Error(`${id} is not in sight`)
    return target
  }

  have(vale: Partial<Vale>): this {
    this.world = { ...this.world, vale: { ...this.world.vale, ...vale } }
    return this
  }

  charm(charm: keyof Vale['charms'], ms = 600_000): this {
    return this.have({ charms: { ...this.world.vale.charms, [charm]: this.world.moment.at + ms } })
  }

  frame(steer: Point | null = null, ms = FRAME_MS): Target | null {
    this.world = { ...this.world, moment: movedTo(this.world.moment, this.world.moment.at + ms) }
    const { stroll, reached } = advance(this.stroll, this.world, ms, steer)
    this.stroll = stroll
    return reached
  }

  /** The ids of all that is reached meanwhile. */
  wait(ms: number, steer: Point | null = null): string[] {
    return Array.from({ length: ms / FRAME_MS }, () => this.frame(steer)?.id ?? []).flat()
  }

  tap(to: Point | string): this {
    this.stroll = walkTo(this.stroll, this.world, typeof to === 'string' ? this.find(to) : to)
    return this
  }

  /** Walks until the walk ends, and gives the id of what was reached. */
  go(to: Point | string): string | null {
    this.tap(to)
    for (let frame = 0; frame < 2000; frame++) {
      const reached = this.frame()
      if (!this.stroll.walk) return reached?.id ?? null
    }
    throw new Error('The walk never ended')
  }
}
