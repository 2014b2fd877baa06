import type { Presence } from '@/model/vale/presence'
import type { AreaId } from '@/model/vale/terms'
import { hasGoggles } from '../game'
import type { Figure } from '../scene'
import { followersOf } from '../stroll/pets'
import { isSlowed } from '../stroll/slowing'
import { type Advance, walkTo } from '../stroll/stroll'
import { isImmune, isInvisible, isShrunk, type Stroll, type World } from '../stroll/world'
import { figureOf } from '../tag/children'
import { gameOn, NO_PART, type Part, playedIn } from '../tag/part'
import { rivalsIn, stepTag } from '../tag/tag'
import { rounded } from './movers'
import { figuresOf, hear, type Kin, type Sibling, stepSibling } from './siblings'
import { feltFrom, hitsTold, siblingsSnails, snailsTold, takeOverSnail } from './snails'

/** Who is with the hero in one area, and what they are playing. */
export interface Together {
  area: AreaId | null
  siblings: Sibling[]
  part: Part
}

export const ALONE: Together = { area: null, siblings: [], part: NO_PART }

/** A device tells the others no more often than this. */
export const TELL_EVERY_MS = 125
/** As for the hero, a longer frame counts as this. */
const LONGEST_FRAME_MS = 250

/** `reached` is null if a game of tag has dealt with it. */
export interface Met extends Advance {
  together: Together
  /** What the hero's world now holds of the others. */
  seen: Pick<World, 'others' | 'it'>
  /** The siblings who have just come into the area, or come into sight there for the first time. */
  arrived: string[]
}

function othersOf(
  { siblings, part }: Pick<Together, 'siblings' | 'part'>,
  stroll: Stroll,
  kin: Kin,
): Figure[] {
  const it = gameOn(part)?.it
  return [
    ...part.children.map(figureOf),
    ...siblings.flatMap((sibling) => figuresOf(sibling, kin)),
    ...siblingsSnails(siblings, stroll),
  ].map((figure) => (figure.id === it ? { ...figure, sign: 'it' } : figure))
}

/** One frame, after the hero's own. `heard` is what the other devices say now. Leaving an area ends any game. */
export function stepTogether(
  last: Together,
  { stroll: walked, reached }: Advance,
  world: World,
  company: { heard: readonly Presence[]; kin: Kin },
  frameMs: number,
): Met {
  const before = last.area === world.area.id ? last : ALONE
  const ms = Math.min(frameMs, LONGEST_FRAME_MS)
  const heard = hear(before.siblings, company.heard, world, company.kin)
  const felt = heard.reduce((stroll, sibling) => feltFrom(stroll, sibling, world), walked)
  const held = takeOverSnail(felt, world, reached)
  const part = stepTag(before.part, { stroll: held, reached, world, siblings: heard }, ms)

  const round = playedIn(part)
  const isRival = !!round && rivalsIn(part, heard).some(({ id }) => id === reached?.id)
  // Someone who can't be tagged just yet is followed until they can.
  const isIt = round?.it === world.heroId
  const chasing = reached && isRival && isIt && !part.touch ? walkTo(held, world, reached) : held
  // Whoever has made a tag doesn't run on into the new It.
  const hasTagged = !!round && !isIt && before.part.round?.it === world.heroId
  const stroll = hasTagged && chasing.walk?.target ? { ...chasing, walk: null } : chasing
  const siblings = heard.map((sibling) => stepSibling(sibling, ms))
  return {
    together: { area: world.area.id, siblings, part },
    seen: { others: othersOf({ siblings, part }, stroll, company.kin), it: gameOn(part)?.it },
    stroll,
    reached: isRival ? null : reached,
    arrived:
      ms > 0 ? heard.filter(({ body, seenMs }) => body && seenMs === 0).map(({ told }) => told.heroId) : [],
  }
}

/** What this device tells the others. Nobody can tag the invisible, so it never says where they are. */
export function presenceOf({ siblings, part }: Together, stroll: Stroll, world: World): Presence {
  const isSeen = !isInvisible(world)
  return {
    heroId: world.heroId,
    area: world.area.id,
    at: isSeen ? rounded(stroll.at) : null,
    isShrunk: isShrunk(world),
    isSlowed: isSlowed(stroll, world),
    isImmune: isImmune(world),
    canRun: world.canRun,
    wearsGoggles: hasGoggles(world.vale) && !!world.area.isMisty,
    pets: isSeen ? followersOf(stroll, world).map(rounded) : [],
    snails: snailsTold(stroll, world),
    hits: hitsTold(stroll, world, siblings),
    plays: playedIn(part)?.id ?? null,
    touch: part.touch,
    round: part.role === 'host' ? part.round : null,
  }
}
