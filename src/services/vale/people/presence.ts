import { FOLK, type FolkId, type PersonId } from '@/content/vale/people'
import { isTalker } from '@/content/vale/talks/scripts'
import { COMMUTES, WORKPLACES } from '@/content/vale/timetables'
import type { Line } from '@/model/line'
import type { AreaId } from '@/model/vale/terms'
import { line } from '../../lines'
import type { Game } from '../game'
import { folkIn, headingOf, isAtWork } from './folk'

export const personName = (person: PersonId): string => `@valePeople.names.${person}`

const isFolk = (person: PersonId): person is FolkId => FOLK.some((one) => one === person)

export const usualArea = (person: PersonId): AreaId => (isFolk(person) ? WORKPLACES[person] : 'village')

/** When they are at work. */
export function hoursOf(person: PersonId): 'day' | 'night' | 'always' {
  const commute = isFolk(person) ? COMMUTES[person] : undefined
  return commute?.works ?? (usualArea(person) === 'market' ? 'night' : 'always')
}

export const inArea = (area: AreaId): string => `@valePeople.find.in.${area}`

export const whereToMeet = (person: PersonId): NonNullable<Line['args']> => ({
  person: personName(person),
  where: inArea(usualArea(person)),
  when: `@valePeople.find.hours.${hoursOf(person)}`,
})

type Here = Pick<Game, 'area' | 'moment'>

export function whyNotTalking({ area, moment }: Here, person: PersonId): Line | null {
  if (!isTalker(person)) return line('valePeople.refusals.noTalk')
  const name = personName(person)
  const isHere = isFolk(person) ? folkIn(area, person, moment) !== null : area.id === usualArea(person)
  if (!isHere) return line('valePeople.refusals.notHere', whereToMeet(person))
  const heading = isFolk(person) && headingOf(person, moment)
  return heading ? line(`valePeople.refusals.${heading}`, { name }) : null
}

export function whyNotServing(here: Here, person: FolkId): Line | null {
  const resting = line('valePeople.refusals.resting', { name: personName(person) })
  return whyNotTalking(here, person) ?? (isAtWork(person, here.moment) ? null : resting)
}
