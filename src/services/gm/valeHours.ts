import { minutesOf } from '../calendar/zone'
import { type Action, done, put, refuse, refuseFields } from '../outcome'
import { type FieldProblem, problemIf } from '../problems'
import type { ValeHours } from '../vale/family/hours'

const TIME = /^([01]\d|2[0-3]):[0-5]\d$/
const MINUTES_IN_A_DAY = 1440
/** Long enough for the Bazaar to change hands, and for a child to visit. */
const SHORTEST_WATCH = 60

function checkHours({ dawn, dusk }: ValeHours): FieldProblem[] {
  const unread = [
    ...problemIf(!TIME.test(dawn), 'dawn', 'not-a-time'),
    ...problemIf(!TIME.test(dusk), 'dusk', 'not-a-time'),
  ]
  if (unread.length > 0) return unread
  const day = minutesOf(dusk) - minutesOf(dawn)
  return [
    ...problemIf(day < SHORTEST_WATCH, 'dusk', day > 0 ? 'short-day' : 'dawn-after-dusk'),
    ...problemIf(MINUTES_IN_A_DAY - day < SHORTEST_WATCH, 'dusk', 'short-night'),
  ]
}

export const changeValeHours: Action<ValeHours> = (state, { dawn, dusk }) => {
  const family = state.family.get('family')
  if (!family) return refuse('no-such-row')
  const problems = checkHours({ dawn, dusk })
  return problems.length > 0 ? refuseFields(problems) : done([put({ ...family, dawn, dusk })])
}
