import { HOUR, MINUTE } from '@/services/calendar/days'
import { PARTS } from './parts'
import type { Strain } from './Rig'

const BOUT = 80
/** A family that has been tapped at for long has no heroes or quests left to play with. */
const TAPS_A_FAMILY = 600

/** `count` random taps in each of these parts. */
export const taps =
  (names = Object.keys(PARTS) as (keyof typeof PARTS)[]): Strain =>
  async (rig, count) => {
    let worn = Infinity
    for (const name of names) {
      for (let left = count; left > 0; left -= BOUT) {
        if (worn >= TAPS_A_FAMILY) {
          await rig.newDevice()
          worn = 0
        }
        worn += Math.min(left, BOUT)
        await rig.play(PARTS[name], Math.min(left, BOUT))
        await rig.audit()
        await rig.moveClock(rig.dice.pick([0, 3 * MINUTE, 25 * MINUTE, 5 * HOUR, 24 * HOUR]))
      }
    }
    return `${rig.taps} taps in ${names.join(', ')}; ${rig.promises.confirmed} actions saved (${[...rig.promises.kinds].sort().join(', ')})`
  }
