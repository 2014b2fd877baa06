import type { Area } from '@/content/vale/area'
import { CHILDREN, FOLK, type PersonId, TRAVELLERS } from '@/content/vale/people'
import { WORKPLACES } from '@/content/vale/timetables'
import type { Moment } from '../clock'
import type { Figure } from '../scene'
import { childIn } from './children'
import { folkIn, isAtWork } from './folk'
import { travellerIn } from './travellers'

/** Everyone in sight in this area. It asks nothing of any other area, or of any hero. */
export const peopleIn = (area: Area, moment: Moment): Figure[] =>
  [
    ...FOLK.map((person) => folkIn(area, person, moment)),
    ...CHILDREN.map((person) => childIn(area, person, moment)),
    ...TRAVELLERS.map((person) => travellerIn(area, person, moment)),
  ].filter((figure) => figure !== null)

export const atWork = (area: Area, moment: Moment): PersonId[] =>
  FOLK.filter((person) => WORKPLACES[person] === area.id && isAtWork(person, moment))
