import type { PersonId } from '@/content/vale/people'
import { isTalker, SCRIPTS } from '@/content/vale/talks/scripts'
import type { Topic } from '@/content/vale/talks/topic'
import { markOf, type Vale } from '../game'
import { missingFrom } from '../goods/bag'
import { isOpen } from './facts'

export const isNewsNow = (topic: Topic, vale: Vale): boolean =>
  topic.isNews === true && missingFrom(vale, topic.needs ?? {}).length === 0

/** They have not met, or have a lesson, an errand or a reward waiting. None of those depends on the hour. */
export function hasNews(vale: Vale, person: PersonId): boolean {
  if (!isTalker(person)) return false
  if (!markOf(vale, `talked/${person}`)) return true
  return SCRIPTS[person].topics.some((topic) => isNewsNow(topic, vale) && isOpen(topic, vale, false))
}
