import { SQUARE } from '../art/areaArt'
import { type Actor, alphaBefore, FLAT, isNearView, SEE_THROUGH, stand } from './actor'
import { glintsOf } from './air'
import { figureActor, type Looks } from './figures'
import { type Frame, xOf, yOf } from './frame'
import { drawGoal } from './pointers'
import type { Bounds } from './sprites'
import type { Stage } from './stage'
import { thingActor } from './things'

/** A prop that rises less than this many units can't hide a hero. */
const LOW = SQUARE * 1.2

const backToFront = (actors: Actor[]): Actor[] => actors.sort((one, other) => one.depth - other.depth)

/** All but the props that may be in view, from back to front. */
export function actorsOf(frame: Frame, looks: Looks, hiddenId: string | undefined): Actor[] {
  const { scene } = frame
  const actors: Actor[] = [
    ...glintsOf(frame),
    { depth: FLAT / 2, showsThrough: true, draw: () => drawGoal(frame) },
  ]
  for (const thing of scene.things)
    if (thing.id !== hiddenId && isNearView(frame, thing, thing.kind === 'patch' ? 1.5 : 4))
      actors.push(thingActor(frame, thing))
  for (const figure of [...scene.figures, scene.hero]) {
    const actor =
      isNearView(frame, figure, 2.5 * Math.max(1, figure.scale ?? 1)) && figureActor(frame, looks, figure)
    if (actor) actors.push(actor)
  }
  return backToFront(actors)
}

const overlap = (one: Bounds, other: Bounds): boolean =>
  one[0] < other[2] && one[2] > other[0] && one[1] < other[3] && one[3] > other[1]

const inSquares = ({ left, top, unit }: Frame, pixels: Bounds): Bounds => [
  (pixels[0] - left) / unit,
  (pixels[1] - top) / unit,
  (pixels[2] - left) / unit,
  (pixels[3] - top) / unit,
]

/** The props are in the backdrop already, so only the parts that stand in front of an actor are drawn again. */
function drawAmongProps(frame: Frame, { props }: Stage, actors: Actor[]): void {
  const { pen, sprites, width, height } = frame
  const view = inSquares(frame, [0, 0, width, height])
  const inView = props.filter((prop) => !prop.isInGround && overlap(prop.bounds, view))
  for (const { depth, draw, showsThrough } of actors) {
    const pixels = sprites.boundsOf(draw)
    if (pixels[0] > pixels[2]) continue
    const bounds = inSquares(frame, pixels)
    for (const prop of inView) {
      if (prop.depth <= depth || !overlap(prop.bounds, bounds)) continue
      const { art, foot, shine } = prop
      const alpha = showsThrough && -art.box[1] > LOW ? SEE_THROUGH : 1
      sprites.restamp(pen, art, xOf(frame, foot.x), yOf(frame, foot.y), { shine, alpha }, pixels)
    }
  }
}

/** To the shrunk every prop is an actor too. */
function drawAmongGiants(frame: Frame, { props }: Stage, actors: Actor[]): void {
  const giants = props.map(({ art, foot, depth }) => ({
    depth,
    draw: () => stand(frame, art, foot, alphaBefore(frame, art, foot, depth)),
  }))
  for (const { draw } of backToFront([...giants, ...actors])) draw()
}

export function drawActors(frame: Frame, stage: Stage, actors: Actor[]): void {
  if (frame.zoom === 1) drawAmongProps(frame, stage, actors)
  else drawAmongGiants(frame, stage, actors)
}
