import type { FamilyState } from '@/model/state'
import { pendingAmbush } from '../battle/ambush'
import type { Now } from '../outcome'
import type { Card } from '../quests/board'
import type { Condition } from './condition'
import { hasNews, type News, newsOf } from './news'

export type Interruption =
  | { type: 'ending'; ended: NonNullable<Condition['ended']> }
  | { type: 'news'; news: News }
  | { type: 'ambush'; card: Card }

/** What meets a hero at the portal, one thing at a time: how a fight ended, then good news, then a beast. */
export function interruptionOf(state: FamilyState, condition: Condition, now: Now): Interruption | undefined {
  if (condition.ended) return { type: 'ending', ended: condition.ended }
  const news = newsOf(state, condition.hero.id, now.day)
  if (hasNews(news)) return { type: 'news', news }
  const card = pendingAmbush(state, condition, now)
  return card && { type: 'ambush', card }
}
