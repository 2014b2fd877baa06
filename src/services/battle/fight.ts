import { CLASS_RULES } from '@/content/classes'
import type { Fight } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { MINUTE } from '../calendar/days'
import { type Condition, conditionOf, leaveFight, saveCondition, withGain } from '../hero/condition'
import { type ByHero, heroAction } from '../hero/heroAction'
import { percentOf } from '../hero/levels'
import { type Context, done, inTurn, type Outcome, put, refuse } from '../outcome'
import { checklistOf, choresLeft, progressOf } from '../quests/checklist'
import { makeClaim, openCard, tickChore } from '../quests/claims'
import type { Share } from '../quests/keys'
import { acted } from './acting'
import { hasEffect } from './BattleEffects'
import { choreGains } from './choreGains'
import { attackOf, grudgesOf } from './grudges'
import { flee, partingStrike } from './running'

export const startFight = heroAction<Share>((state, share, condition, { now, device }) => {
  const card = openCard(state, share, now.day)
  if ('refusal' in card) return card
  if (condition.battle?.card.key === card.key) return done()
  if (condition.battle) return refuse('in-a-fight', { title: condition.battle.card.quest.title })
  if (condition.hp < 1) return refuse('needs-rest')
  const { heroId, occurrence } = share
  const fullMs = card.quest.fightMinutes * MINUTE
  const fight: Fight = {
    kind: 'fight',
    id: heroId,
    heroId,
    occurrence,
    startedAt: now.at,
    calm: condition.hero.calm,
    attack: attackOf(card.quest.stars, grudgesOf(state, heroId, card.quest)),
    fullMs,
    since: now.at,
    sinceDay: now.day,
    leftMs: fullMs,
    strikes: 0,
    idleStrikes: 0,
    device,
    paused: false,
    effects: [],
    skips: 0,
    frozenMs: 0,
  }
  return done([...leaveFight({ ...condition, ended: undefined }), put(fight)])
})

/** The Game Master has changed the quest of the fight that is on, and the hero has done nothing since. */
export function isNewlyEdited(state: FamilyState, { hero, battle }: Condition): boolean {
  const actedAt = state.fight.get(hero.id)?.since
  if (!battle || actedAt === undefined) return false
  const { at } = battle.card.quest
  return actedAt < at && at <= battle.fight.since
}

/** A chore gives its minutes and its MP once, however often it is ticked. */
function hit(state: FamilyState, condition: Condition, choreId: string, context: Context): Outcome {
  if (!condition.battle) return refuse('no-fight')
  const { fight, card } = condition.battle
  const progress = progressOf(state, card, condition.hero.id, context.now.day)
  const fresh = !progress.gained.includes(choreId)
  const [charged, moonlit] = [hasEffect(fight, 'charge'), hasEffect(fight, 'moonlight')]
  const gains = choreGains({ ...condition, questFight: true, charged, moonlit })
  const after = fresh ? withGain(condition, gains) : condition
  const chore = card.quest.chores.find(({ id }) => id === choreId)
  const minutes = fresh && !fight.calm ? (chore?.minutes ?? 0) * (hasEffect(fight, 'kindle') ? 1.5 : 1) : 0
  return done(
    [
      put(after.vitals),
      put({ ...acted(fight, context), leftMs: fight.leftMs + minutes * MINUTE }),
      ...(fresh ? [put({ ...progress, gained: [...progress.gained, choreId] })] : []),
    ],
    [{ type: 'hit', choreId, minutes, hp: after.hp - condition.hp, mp: after.mp - condition.mp }],
  )
}

/** The class's gain comes once for each occurrence. */
function win(state: FamilyState, condition: Condition, context: Context): Outcome {
  if (!condition.battle) return refuse('no-fight')
  const { hero, maxHp, maxMp, battle } = condition
  if (choresLeft(checklistOf(state, battle.card, hero.id, context.now.day)) > 0) return refuse('chores-left')
  const progress = progressOf(state, battle.card, hero.id, context.now.day)
  const { hp, mp } = CLASS_RULES[hero.heroClass].afterWin
  const after = progress.won
    ? condition
    : withGain(condition, { hp: percentOf(maxHp, hp), mp: percentOf(maxMp, mp) })
  const claimed = makeClaim(
    state,
    battle.card,
    hero.id,
    { via: 'fight', startedAt: battle.fight.startedAt },
    context,
  )
  return done(
    [...leaveFight(after), put({ ...progress, won: true }), ...claimed.changes],
    [{ type: 'won', hp: after.hp - condition.hp, mp: after.mp - condition.mp }, ...claimed.events],
  )
}

/** Ticking a chore hits the beast, and ticking the last one wins the fight and makes the claim. */
export const tickInFight = heroAction<ByHero & { choreId: string; ticked: boolean }>(
  (state, input, condition, context) => {
    if (!condition.battle) return refuse('no-fight')
    const { hero, battle } = condition
    const tick = tickChore(state, { ...input, occurrence: battle.card.occurrence }, context)
    if (!tick.ok || tick.changes.length === 0) return tick
    if (!input.ticked)
      return done([...tick.changes, put(condition.vitals), put(acted(battle.fight, context))])
    return inTurn(state, [
      () => tick,
      (ticked) => hit(ticked, condition, input.choreId, context),
      (struck) =>
        choresLeft(checklistOf(struck, battle.card, hero.id, context.now.day)) > 0
          ? done()
          : win(struck, conditionOf(struck, hero, context.now), context),
    ])
  },
)

/** For a fight whose chores were all ticked elsewhere: on the card, or by teammates. */
export const finishFight = heroAction<ByHero>((state, _, condition, context) =>
  win(state, condition, context),
)

export const runAway = heroAction<ByHero>((state, _, condition, { now }) => {
  if (!condition.battle) return refuse('no-fight')
  const { fight, card } = condition.battle
  return flee(state, condition, card, partingStrike(fight), now)
})

/** The hero has seen how their fight ended. */
export const closeFight = heroAction<ByHero>((_, __, condition) =>
  done(condition.ended ? saveCondition(condition) : []),
)
