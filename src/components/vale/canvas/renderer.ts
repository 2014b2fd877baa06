import type { PictureId } from '@/content/pictures'
import { hashText } from '@/services/hash'
import type { Point } from '@/services/vale/game'
import type { Scene, Target } from '@/services/vale/scene'
import type { AreaPack } from '../art/areaArt'
import { drawMotes } from './air'
import { type Burst, BURST_MS, type BurstKind, drawBurst } from './bursts'
import { followed, framed, ratioFor, shrinkAfter, SHRUNK_ZOOM, squareFor, zoomOf } from './camera'
import { actorsOf, drawActors } from './cast'
import type { Copier } from './copies'
import type { HeroLook } from './figureArt'
import type { Looks } from './figures'
import type { Frame } from './frame'
import { lightOf } from './light'
import { penOf, release } from './pen'
import { drawGhost, drawPlot, type Ghost } from './placing'
import { drawPointers } from './pointers'
import { canRelay, createRelay, type Relay } from './relay'
import { type AreaSet, buildSet, clearSet } from './set'
import { type Stage, stageName, stageOf } from './stage'
import { createVeil } from './veil'

export interface DrawOptions {
  ghost?: Ghost | null
  reducedMotion?: boolean
  /** For a device that can't keep up. */
  isBehind?: boolean
  /** The words on a portal's or a door's plate. */
  label(target: Target): string
}

/** It draws when it is told to, and runs nothing by itself. */
export interface Renderer {
  /** The area before is drawn until this resolves, and then its bitmaps are freed. */
  prepare(pack: AreaPack): Promise<void>
  setHeroes(heroes: readonly HeroLook[]): void
  /** In CSS pixels. The page sets the size at which the canvas is shown. */
  resize(width: number, height: number, pixelRatio: number): void
  /** A scene of any area but the prepared one leaves the last frame showing. */
  draw(scene: Scene, options: DrawOptions): void
  pointAt(x: number, y: number): Point
  screenOf(point: Point): { x: number; y: number }
  burst(at: Point, kind: BurstKind, picture?: PictureId): void
  dispose(): void
}

/** After a pause, nothing eases further than it would in this long. */
const LONGEST_FRAME_MS = 100

export function createRenderer(canvas: HTMLCanvasElement): Renderer {
  const pen = penOf(canvas, true)
  const veil = createVeil(canvas)
  let view = { width: canvas.width, height: canvas.height, ratio: 1, unit: squareFor(canvas) }
  let placed = { left: 0, top: 0, zoom: 1 }
  let looks: Looks = new Map()
  let light = lightOf(0, false)
  let set: AreaSet | undefined
  let staged: { name: string; stage: Stage } | undefined
  let camera: { middle: Point; shrink: number } | undefined
  let relay: Relay | undefined
  let bursts: Burst[] = []
  let [lastDrawn, preparations] = [0, 0]

  function aim(
    { land }: AreaSet,
    { hero, isShrunk }: Scene,
    { ghost, reducedMotion }: DrawOptions,
    ms: number,
  ): void {
    const shrink = camera && !reducedMotion ? shrinkAfter(camera.shrink, isShrunk, ms) : Number(isShrunk)
    const zoom = zoomOf(shrink)
    const square = view.unit * zoom
    const wanted = framed(
      ghost?.thing ?? { x: hero.x, y: hero.y - 0.5 / zoom },
      land,
      view,
      square / view.ratio,
    )
    // While the zoom changes, a camera that lagged would lose the hero.
    const middle = camera?.shrink === shrink && !reducedMotion ? followed(camera.middle, wanted, ms) : wanted
    camera = { middle, shrink }
    const [left, top] = [canvas.width / 2 - middle.x * square, canvas.height / 2 - middle.y * square]
    placed = { left: Math.round(left), top: Math.round(top), zoom }
  }

  function frameOf(
    { pack, sprites }: AreaSet,
    scene: Scene,
    options: DrawOptions,
    now: number,
    copier?: Copier | null,
  ): Frame {
    const next = lightOf(scene.moment.darkness, scene.seesInDark)
    if (next.darkness !== light.darkness || next.alpha !== light.alpha) light = next
    sprites.fit(view.unit, light)
    const setting = { pack, sprites, scene, light }
    const name = stageName(setting)
    if (staged?.name !== name) staged = { name, stage: stageOf(setting, staged?.stage) }
    const { label, reducedMotion: isStill = false } = options
    const { width, height } = canvas
    const { ratio, unit } = view
    const { left, top, zoom } = placed
    const [{ lamps }, time] = [staged.stage, isStill ? 0 : now]
    return {
      pack,
      sprites,
      scene,
      light,
      pen: copier ?? pen,
      ruler: pen,
      lamps,
      width,
      height,
      ratio,
      unit,
      zoom,
      left,
      top,
      time,
      isStill,
      label,
    }
  }

  function draw(scene: Scene, options: DrawOptions): void {
    if (set?.pack.area.id !== scene.area.id) return
    const now = performance.now()
    const ms = Math.min(LONGEST_FRAME_MS, now - lastDrawn)
    lastDrawn = now
    aim(set, scene, options, ms)
    const isRelayed = !!options.isBehind && canRelay()
    if (isRelayed) relay ??= createRelay(true, (over) => canvas.after(over))
    // The plot and a piece in hand are more than bitmaps.
    const copier = options.ghost ? null : relay?.begin(canvas)
    const frame = frameOf(set, scene, options, now, copier)
    const { stage } = staged!
    const actors = actorsOf(frame, looks, options.ghost?.thing.id)
    set.rehearsal.goOn(frame, stage, looks)
    set.backdrop.draw(frame, stage)
    if (options.ghost) drawPlot(pen, frame)
    drawActors(frame, stage, actors)
    veil.draw(frame, isRelayed)
    drawMotes(frame)
    for (const actor of actors) actor.caption?.()
    if (options.ghost) drawGhost(pen, frame, options.ghost)
    if (frame.zoom === SHRUNK_ZOOM) drawPointers(frame, set.land)
    for (const burst of bursts) drawBurst(frame, burst)
    bursts = bursts.filter((burst) => (burst.age += ms) < BURST_MS)
    if (copier) relay?.send()
    else relay?.hide()
  }

  function swap(next: AreaSet | undefined): void {
    clearSet(set)
    set = next
    staged = camera = undefined
    bursts = []
  }

  return {
    draw,
    async prepare(pack) {
      const mine = ++preparations
      const next = await buildSet(pack, looks.values())
      if (mine === preparations) swap(next)
    },
    setHeroes(heroes) {
      looks = new Map(
        heroes.map((hero) => [
          hero.id,
          { ...hero, name: `${hero.heroClass} ${hashText(hero.face?.svg ?? '')}` },
        ]),
      )
    },
    resize(width, height, pixelRatio) {
      if (width < 1 || height < 1) return
      const ratio = ratioFor({ width, height }, pixelRatio)
      const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)]
      view = { width, height, ratio, unit: Math.round(squareFor({ width, height }) * ratio) }
      // Setting a size wipes the canvas, even the size that it has.
      if (canvas.width !== across || canvas.height !== down)
        Object.assign(canvas, { width: across, height: down })
    },
    pointAt(x, y) {
      const square = view.unit * placed.zoom
      return { x: (x * view.ratio - placed.left) / square, y: (y * view.ratio - placed.top) / square }
    },
    screenOf({ x, y }) {
      const square = view.unit * placed.zoom
      return { x: (placed.left + x * square) / view.ratio, y: (placed.top + y * square) / view.ratio }
    },
    burst(at, kind, picture) {
      bursts.push({ at: { x: at.x, y: at.y }, kind, picture, age: 0 })
    },
    dispose() {
      preparations++
      swap(undefined)
      veil.dispose()
      relay?.dispose()
      release(pen)
    },
  }
}
