import { AP_SPANS } from '@/model/terms'
import { waitingClaims } from '@/services/gm/approvals'
import { unreadCasts } from '@/services/gm/castNotes'
import { conditionOf } from '@/services/hero/condition'
import { activeHeroes } from '@/services/hero/roster'
import { castPower } from '@/services/powers/AbilityService'
import { recentAp } from '@/services/powers/history'
import { boardEffectOf, picksQuest, questPicks } from '@/services/powers/PowerBoardEffects'
import { spellsOf } from '@/services/powers/spellBook'
import { occurrenceKey } from '@/services/quests/keys'
import { snoozedDuties } from '@/services/quests/snoozed'
import { trustedHourAt } from '@/services/quests/trust'
import type { TestFamily } from './family'
import { type MoveRule, rule } from './moveRule'

export const POWER_HERO_MOVES = {
  castPower: rule(castPower, 6, ({ state, now, dice }) => {
    const spells = activeHeroes(state).flatMap((hero) =>
      spellsOf(state, conditionOf(state, hero, now), { now, latestDay: now.day }).map((spell) => ({
        ...spell,
        heroId: hero.id,
      })),
    )
    const { heroId, power } = dice.prefer(spells, ({ refusal }) => !refusal)
    const effect = boardEffectOf(power)
    const picked = picksQuest(effect)
      ? dice.prefer(questPicks(state, heroId, effect, now), ({ plan }) => !('refusal' in plan))
      : undefined
    return { heroId, powerId: power.powerId, occurrence: picked?.card.occurrence }
  }),
} satisfies Record<string, MoveRule>

/** What summaries and the snapshot must show of a hero's Powers just as whole history does. */
export function powersView(family: TestFamily, heroId: string) {
  const { state, now, today } = family
  const spells = spellsOf(state, family.condition(heroId), { now, latestDay: today })
  return {
    spells: spells.map(({ power, ...spell }) => ({ ...spell, revision: power.id })),
    ap: AP_SPANS.map((days) => recentAp(state, heroId, days, today)),
    snoozed: snoozedDuties(state, heroId, today)
      .map(({ occurrence }) => occurrenceKey(occurrence))
      .sort(),
    isTrusted: !!trustedHourAt(state, heroId, now.at),
    unread: unreadCasts(state)
      .flatMap((cast) => (cast.heroId === heroId ? cast.id : []))
      .sort(),
    due: waitingClaims(state, today).flatMap(({ claim, dueDay }) => (claim.heroId === heroId ? dueDay : [])),
  }
}
