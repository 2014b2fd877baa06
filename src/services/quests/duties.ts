import type { Occurrence } from '@/model/quest'
import type { Claim, Quest, Verdict } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { isArchivedOn, isPresent } from '../calendar/presence'
import { questOn, questsOfHeroOn } from './catalog'
import { claimsOn, isFor, stands, statusOf, verdictOn } from './claimFacts'
import { shareKey } from './keys'
import { type Offer, offerOn } from './offers'
import { whoseTurn } from './turns'

/** An offer that really is this hero's on this day: their turn, not away, and not lapsed. */
export interface Duty extends Offer {
  quest: Quest
}

function dutyOn(state: FamilyState, quest: Quest, heroId: string, day: Day): Duty | null {
  if (!isPresent(state, heroId, day, quest.part)) return null
  const offer = offerOn(state, quest, heroId, day)
  if (!offer) return null
  const { dueDay } = offer
  let then = quest
  if (dueDay !== null && dueDay < day) {
    if (quest.miss === 'lapses') return null
    // A one-off, or a quest counted from its last time, follows its latest roster however late it is.
    const followsCalendar = !['once', 'after-done'].includes(quest.schedule.repeat.kind)
    if (followsCalendar) then = questOn(state, quest.questId, dueDay) ?? quest
    if (!then.heroIds.includes(heroId) || !isPresent(state, heroId, dueDay, then.part)) return null
  }
  if (then.sharing === 'turns' && whoseTurn(state, then, offer, day) !== heroId) return null
  return { ...offer, quest }
}

export function dutiesOn(state: FamilyState, heroId: string, day: Day): Duty[] {
  return questsOfHeroOn(state, heroId, day).flatMap((quest) => dutyOn(state, quest, heroId, day) ?? [])
}

/** Where one hero stands with one occurrence. */
export interface Standing {
  /** The waiting or paid claim that pays this hero. */
  own?: Claim
  /** A sibling's claim that has taken a shared occurrence. */
  taken?: Claim
  /** This hero's latest claim that was sent back. */
  sentBack?: { claim: Claim; verdict: Verdict }
  excused: boolean
}

export function standingOf(
  state: FamilyState,
  quest: Quest,
  occurrence: Occurrence,
  heroId: string,
  today: Day,
): Standing {
  const standing: Standing = { excused: state.excuse.has(shareKey(occurrence, heroId)) }
  const isPaid = (claim: Claim | undefined): boolean => !!claim && statusOf(state, claim, today) === 'paid'
  for (const claim of claimsOn(state, occurrence)) {
    const verdict = verdictOn(state, claim)
    if (isFor(state, claim, heroId)) {
      if (verdict?.answer === 'sent-back') standing.sentBack = { claim, verdict }
      else if (stands(state, claim) && !isPaid(standing.own)) standing.own = claim
    } else if (quest.sharing !== 'each' && stands(state, claim) && !isPaid(standing.taken)) {
      // An archived hero's claim can still be judged, but it doesn't keep the quest from a sibling.
      if (isPaid(claim) || !isArchivedOn(state.hero.get(claim.heroId), today)) standing.taken = claim
    }
  }
  return standing
}
