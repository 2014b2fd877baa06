import type { PictureId } from '@/content/pictures'
import type { Line } from '@/model/line'
import { roomsUntilFresh } from '@/services/depths/town/arrive'
import type { Game } from '@/services/depths/turn'
import { line } from '@/services/lines'

const ARRIVED = 'depthsTownLog.arrived'

const note = (key: string, args?: Line['args']): Line => line(`depthsTown.notes.${key}`, args)

/** How the delver came, and what that means. It is read from the log, so that it outlasts a reload. */
export function noteOnArrival({ run, light }: Game, log: Line[]): { picture: PictureId; lines: Line[] } {
  const arrived = log.findLastIndex(({ key }) => key === ARRIVED)
  const before = log.slice(0, Math.max(0, arrived))
  const outing = before.slice(before.findLastIndex(({ key }) => key === ARRIVED) + 1)
  const hasFainted = outing.some(({ key }) => key === 'depthsExploreLog.faint.afresh')
  const lost = outing.find(({ key }) => key === 'depthsExploreLog.faint.silver')
  const isTooSoon = log.slice(arrived + 1).some(({ key }) => key === 'depthsTownLog.tooSoon')
  const hasUsed = run.trip.used.length > 0
  const lines = [
    hasFainted && note('fainted'),
    lost && note('lostSilver', lost.args),
    hasFainted && note('afresh', { n: run.floor.number }),
    !hasFainted && isTooSoon && note('tooSoon'),
    !hasFainted && !isTooSoon && !hasUsed && note('rested'),
    (isTooSoon || hasUsed) && note('untilFresh', { n: roomsUntilFresh(run) }),
    light === 0 && note('dark'),
  ].flatMap((each) => each || [])
  return { picture: hasFainted ? 'mending-heart' : isTooSoon ? 'hourglass-not-done' : 'lantern', lines }
}
