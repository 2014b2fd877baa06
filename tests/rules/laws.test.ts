import { describe, expect, it } from 'vitest'
import type { QuestPlan } from '@/model/quest'
import type { Claim } from '@/model/rows'
import { applyChanges, emptyState } from '@/model/state'
import { BOARD_EFFECTS } from '@/model/terms'
import { addDays } from '@/services/calendar/days'
import { partsAway } from '@/services/calendar/presence'
import { eventIn } from '@/services/events'
import { changeSettings } from '@/services/gm/settings'
import { activeHeroes } from '@/services/hero/roster'
import { put } from '@/services/outcome'
import { boardOf } from '@/services/quests/board'
import { checklistOf } from '@/services/quests/checklist'
import { claimQuest, tickChore } from '@/services/quests/claims'
import { aQuest, EVERYONE } from '@tests/support/builders'
import type { TestFamily } from '@tests/support/family'
import { FIRST_GOLD } from '@tests/support/furnish'
import { goldOf } from '@tests/support/gold'
import { HERO_MOVES } from '@tests/support/moves'
import { Books } from './Books'
import { heroIdsOf, newClaims, powerCast, type Step, walk, walkedQuests } from './walk'

const ALL_PLAY = [
  ...Object.keys(HERO_MOVES),
  ...['claimed', 'hit', 'won', 'ran', 'rested', 'struck'],
  ...['trapped', 'unlocked', 'beaten', 'strolled'],
  ...BOARD_EFFECTS.map((effect) => `cast: ${effect}`),
  ...['ended: fainted', 'ended: day-ended', 'ended: taken', 'ended: called-off'],
]

const byHero = <Value>(family: TestFamily, valueOf: (heroId: string) => Value) =>
  Object.fromEntries(heroIdsOf(family).map((heroId) => [heroId, valueOf(heroId)]))

/** All that a hero has, with the purse and savings as one. */
function holdings(family: TestFamily, heroId: string) {
  const [purse, savings] = goldOf(family, heroId)
  return { ...family.balance(heroId), gp: purse + savings }
}

/** The same family, had nobody ever played, but for the Powers that they cast. */
function withoutPlay(family: TestFamily): TestFamily {
  const { vitals, fight, grudge, ambush, kit, questEffects, seen } = emptyState()
  const state = { ...family.state, vitals, fight, grudge, ambush, kit, questEffects, seen }
  return Object.assign(family.fork(), { state })
}

describe('rule zero', () => {
  /** Each real chore that is still to do, today and tomorrow. */
  function choresOwed(family: TestFamily): string[] {
    const { state, today } = family
    return heroIdsOf(family).flatMap((heroId) =>
      [today, addDays(today, 1)].flatMap((day) =>
        boardOf(state, heroId, day)
          .filter((card) => card.state === 'open')
          .flatMap((card) =>
            checklistOf(state, card, heroId, day)
              .filter(({ tickedBy }) => tickedBy.length === 0)
              .map(({ chore }) => `${card.key} ${chore.id} for ${heroId} on ${day}, due ${card.dueDay}`),
          ),
      ),
    )
  }

  /** The start of the lines that this move is meant to touch: the chore ticked, or the quest claimed or put off. */
  function realWork(step: Step): string | undefined {
    const { name, before, outcome } = step
    if (!outcome.ok || step.input === undefined) return undefined
    const input = step.input as {
      heroId: string
      choreId: string
      claimId: string
      occurrence?: Claim['occurrence']
    }
    const occurrence = input.occurrence ?? before.state.fight.get(input.heroId)?.occurrence
    const key = `${occurrence?.questId}/${occurrence?.day}/${occurrence?.slot}`
    if (name === 'takeBackClaim') return `${before.state.claim.get(input.claimId)?.occurrence.questId}/`
    const effect = powerCast(step)?.boardEffect
    if (effect === 'snooze' || effect === 'extra-time') {
      const tomorrow = boardOf(step.after.state, input.heroId, addDays(before.today, 1))
      const stays = tomorrow.some(
        (card) => card.occurrence.questId === occurrence?.questId && card.state === 'open',
      )
      const isAwayThen = partsAway(before.state, input.heroId, addDays(before.today, 1)).length > 0
      expect(stays || isAwayThen, `${effect} took ${key} away`).toBe(true)
      return `${occurrence?.questId}/`
    }
    if (name === 'claimQuest') return `${occurrence?.questId}/`
    const ticks = name === 'tickChore' || name === 'tickInFight'
    const ticked = ticks ? `${key} ${input.choreId} ` : undefined
    if (newClaims(step).length === 0) return ticked
    const left = choresOwed(before).filter(
      (line) => line.startsWith(key) && line.includes(`for ${input.heroId} on ${before.today}`),
    )
    expect(
      left.filter((line) => !ticked || !line.startsWith(ticked)),
      `${name} won too soon`,
    ).toEqual([])
    expect(['tickInFight', 'finishFight']).toContain(name)
    return `${occurrence?.questId}/`
  }

  it('no play finishes, skips, removes or postpones a real chore, but a Power moves the one that it picks', () => {
    const check = (step: Step) => {
      if (step.name !== 'wait' && !(step.name in HERO_MOVES)) return
      if (step.name !== 'wait' && step.after.state === step.before.state) return
      const owed = choresOwed(step.after)
      if (step.name === 'wait') return expect(owed).toEqual(choresOwed(withoutPlay(step.after)))
      const work = realWork(step)
      const isOther = (line: string) => work === undefined || !line.startsWith(work)
      expect(owed.filter(isOther), step.name).toEqual(choresOwed(step.before).filter(isOther))
    }
    walk({ seed: 1, runs: 20, mix: { gm: 3 }, watcher: () => check, reach: ALL_PLAY })
  })
})

describe('only real work pays', () => {
  const quests = walkedQuests().map((quest) => ({ ...quest, needsApproval: quest.title !== 'Teeth' }))

  const without = [
    'saveQuest',
    'addQuests',
    'addStarters',
    'editQuests',
    'undoQuestEdits',
    'changeCalendar',
    'eraseHero',
  ] as const

  const keepingBooks = (plans: QuestPlan[]) => (start: TestFamily) => {
    const books = new Books(plans).open(start)
    return (step: Step) => {
      books.note(step)
      const balances = byHero(step.after, (id) => holdings(step.after, id))
      expect(balances, step.name).toEqual(byHero(step.after, (id) => books.balance(id)))
    }
  }

  it('balances are paid claims, grants and paydays, less what was spent, whatever else is played', () => {
    const paying = [
      'approveClaim',
      'approveAll',
      'sendBackClaim',
      'undoVerdicts',
      'markDone',
      'grant',
      'undoGrant',
      'settleOrder',
      'reopenOrder',
      'recordPayday',
      'undoPayday',
    ]
    walk({
      seed: 2,
      runs: 28,
      mix: { without },
      quests,
      watcher: keepingBooks(quests),
      reach: [...ALL_PLAY, ...paying],
    })
  })

  it('an imported quest pays as any other does', () => {
    walk({
      seed: 7,
      runs: 2,
      mix: { without },
      quests: [],
      watcher: keepingBooks([]),
      reach: ['applyImport', 'claimQuest', 'approveClaim'],
    })
  })

  it('an occurrence pays each hero once, however many of a team’s claims are approved', () => {
    const teams = ['Dishes', 'Garden'].map((title) => aQuest({ title, sharing: 'team', heroIds: EVERYONE }))
    walk({
      seed: 6,
      runs: 20,
      mix: { time: 1, without },
      quests: teams,
      watcher: keepingBooks(teams),
      reach: ['won', 'approveClaim', 'markDone'],
    })
  })

  it('with every quest needing approval, no Trusted Hour and no Game Master, nobody is ever paid', () => {
    const check = ({ before, after }: Step) => {
      for (const heroId of heroIdsOf(after)) {
        const { xp, gp, ap } = holdings(after, heroId)
        expect([xp, ap]).toEqual([0, 0])
        expect(gp).toBeLessThanOrEqual(Math.min(FIRST_GOLD, holdings(before, heroId).gp))
      }
    }
    const strict = quests.map((quest) => ({ ...quest, needsApproval: true }))
    walk({
      seed: 3,
      runs: 20,
      mix: { gm: 0, setBack: 1 },
      quests: strict,
      prepare: (family) => family.must(changeSettings, { trustedHour: false }),
      watcher: () => check,
      reach: ['claimed', 'won', 'takeBackClaim', 'rested', 'bought', 'cast'],
    })
  })
})

describe('the game never stands between a child and a chore', () => {
  function ruined(family: TestFamily, heroId: string): TestFamily {
    const { at, day } = family.now
    const amounts = { xp: 0, gp: -10_000, ap: -10_000 }
    const changes = [
      put({ kind: 'vitals', id: heroId, heroId, hp: 0, mp: 0, level: 99, lastBedRestOn: day }),
      put({ kind: 'grant', id: 'debt', heroId, amounts, reason: '', source: 'gm', day, at }),
    ]
    return Object.assign(family.fork(), { state: applyChanges(family.state, changes, 'test') })
  }

  /** Ticks and claims each card that a family with no play would have open. */
  function doEveryChore(family: TestFamily, heroId: string): number {
    const cards = withoutPlay(family)
      .board(heroId)
      .filter(({ state }) => state === 'open')
    for (const card of cards) {
      const trial = family.fork()
      const share = { heroId, occurrence: card.occurrence }
      const ticks = () => checklistOf(trial.state, card, heroId, trial.today)
      for (const { chore } of ticks().filter(({ tickedBy }) => tickedBy.length === 0)) {
        trial.must(tickChore, { ...share, choreId: chore.id, ticked: true })
      }
      expect(ticks().filter(({ tickedBy }) => tickedBy.length === 0)).toEqual([])
      const claimId = eventIn(trial.must(claimQuest, share), 'claimed')?.claimId ?? ''
      expect(trial.state.claim.get(claimId)).toMatchObject(share)
    }
    return cards.length
  }

  it('in any state of play, and with no HP, MP or GP, every chore can be ticked and claimed', () => {
    let cardsDone = 0
    const watcher = () => {
      let count = 0
      return ({ after }: Step) => {
        const heroes = activeHeroes(after.state)
        const heroId = ++count % 11 === 0 ? heroes[count % heroes.length]?.id : undefined
        if (heroId === undefined) return
        const down = ruined(after, heroId)
        expect(down.condition(heroId).hp).toBe(0)
        cardsDone += doEveryChore(after, heroId) + doEveryChore(down, heroId)
      }
    }
    walk({ seed: 4, runs: 20, mix: { gm: 3, setBack: 1 }, watcher, reach: ALL_PLAY })
    expect(cardsDone).toBeGreaterThan(500)
  })
})
