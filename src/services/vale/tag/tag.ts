import type { Round } from '@/model/vale/presence'
import type { Sibling } from '../company/siblings'
import type { Advance } from '../stroll/stroll'
import { isInvisible, isShrunk, type World } from '../stroll/world'
import { calledOut, childrenTold, disturbed, feelingSnails, following, homing, playing } from './children'
import { ended, gameOn, type Part, playedIn, settled } from './part'
import { COUNTDOWN_MS, isOver, PLAY_MS, type Player, stepRound, touchedBy } from './round'

/** The host goes on telling of a finished game for this long, so that every guest hears how it ended. */
const LINGER_MS = 4000
/** A guest takes over sooner than this, so that a host who only stumbled keeps their place in the game. */
const FROZEN_MS = 5000

/** The hero's frame, and who is with them. */
export interface Outlook extends Advance {
  world: World
  siblings: readonly Sibling[]
}

/** Everyone else in the game, where this screen shows them. A host whose page has frozen is out of it. */
export const rivalsIn = ({ round, children }: Part, siblings: readonly Sibling[]): Player[] => [
  ...children.map((child) => ({ id: child.id, at: child })),
  ...siblings
    .filter(({ told, quietMs }) => round && told.plays === round.id && !(told.round && quietMs >= FROZEN_MS))
    .map(({ told: { heroId, isShrunk, canRun, touch }, body }) => ({
      ...{ id: heroId, at: body, isShrunk, canRun, touch },
    })),
]

/** It takes a move, so that two who stand side by side don't tag each other for ever. It stands until the next. */
function touchOf(part: Part, { stroll, reached, world, siblings }: Outlook): Part['touch'] {
  const round = playedIn(part)
  if (round?.it !== world.heroId) return null
  const after = (reached ?? stroll.walk?.target)?.id
  const touched = (stroll.isMoving || reached) && touchedBy(round, stroll.at, rivalsIn(part, siblings), after)
  if (touched) return { id: touched.id, passes: round.passes }
  return part.role === 'guest' && part.touch?.passes === round.passes ? part.touch : null
}

function hosted(part: Part, before: Round, { stroll, world, siblings }: Outlook, ms: number): Part {
  const hero: Player = {
    ...{ id: world.heroId, at: isInvisible(world) ? null : stroll.at, touch: part.touch },
    ...{ isShrunk: isShrunk(world), canRun: world.canRun },
  }
  const players = [hero, ...rivalsIn(part, siblings)]
  const round = stepRound(before, players, ms)
  const children = part.children.map((child) =>
    playing(feelingSnails(child, stroll, world, siblings), { area: world.area, round, players }, ms),
  )
  const next = { ...part, children, round: { ...round, children: childrenTold(children) } }
  return isOver(round) ? ended(next, next.round) : next
}

function afterwards(part: Part, { stroll, world, siblings }: Outlook, ms: number): Part {
  const children = disturbed(part.children, stroll, world, siblings).flatMap(
    (child) => homing(feelingSnails(child, stroll, world, siblings), world, ms) ?? [],
  )
  const round = part.role === 'host' && part.round && { ...part.round, ms: part.round.ms + Math.round(ms) }
  return round && round.ms < COUNTDOWN_MS + PLAY_MS + LINGER_MS
    ? { ...part, children, round }
    : { ...part, children, round: null, role: 'watcher' }
}

/** One frame of tag, after the hero's own. */
export function stepTag(before: Part, outlook: Outlook, ms: number): Part {
  const { world, siblings } = outlook
  const agreed = settled(before, siblings, world.heroId)
  const round = gameOn(agreed)
  if (!round) return afterwards(agreed, outlook, ms)
  const out = { ...agreed, children: calledOut(agreed.children, world) }
  const part = { ...out, touch: touchOf(out, outlook) }
  if (part.role === 'host') return hosted(part, round, outlook, ms)
  return { ...part, children: part.children.map((child) => following(child, round, world, ms)) }
}
