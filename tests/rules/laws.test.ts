import { describe, expect, it } from 'vitest'
import type { QuestPlan } from '@/model/quest'
import type { Claim } from '@/model/rows'
import { applyChanges, emptyState } from '@/model/state'
import { addDays } from '@/services/calendar/days'
import { eventIn } from '@/services/events'
import { activeHeroes } from '@/services/hero/roster'
import { put } from '@/services/outcome'
import { boardOf } from '@/services/quests/board'
import { checklistOf } from '@/services/quests/checklist'
import { claimQuest, tickChore } from '@/services/quests/claims'
import { aQuest, EVERYONE, mixedQuests } from '@tests/support/builders'
import type { TestFamily } from '@tests/support/family'
import { HERO_MOVES } from '@tests/support/moves'
import { Books } from './Books'
import { expectReached, heroIdsOf, newClaims, type Step, walk } from './walk'

const ALL_PLAY = [
  ...Object.keys(HERO_MOVES),
  ...['claimed', 'hit', 'won', 'ran', 'rested', 'struck'],
  ...['ended: fainted', 'ended: day-ended', 'ended: taken', 'ended: called-off'],
]

const byHero = <Value>(family: TestFamily, valueOf: (heroId: string) => Value) =>
  Object.fromEntries(heroIdsOf(family).map((heroId) => [heroId, valueOf(heroId)]))

/** The same family, had nobody ever played. */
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

  /** The start of the lines that this move is meant to touch: the chore ticked, or the quest claimed. */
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

  it('no play finishes, skips, removes or postpones a real chore', () => {
    const check = (step: Step) => {
      if (step.name !== 'wait' && !(step.name in HERO_MOVES)) return
      if (step.name !== 'wait' && step.after.state === step.before.state) return
      const owed = choresOwed(step.after)
      if (step.name === 'wait') return expect(owed).toEqual(choresOwed(withoutPlay(step.after)))
      const work = realWork(step)
      const isOther = (line: string) => work === undefined || !line.startsWith(work)
      expect(owed.filter(isOther), step.name).toEqual(choresOwed(step.before).filter(isOther))
    }
    expectReached(walk({ seed: 1, runs: 25, mix: { gm: 3 }, watcher: () => check }), ALL_PLAY)
  })
})

describe('only real work pays', () => {
  const quests = mixedQuests().map((quest) => ({ ...quest, needsApproval: quest.title !== 'Teeth' }))

  const without = ['saveQuest', 'addQuests', 'addStarters', 'changeCalendar', 'eraseHero'] as const

  const keepingBooks = (plans: QuestPlan[]) => () => {
    const books = new Books(plans)
    return (step: Step) => {
      books.note(step)
      const balances = byHero(step.after, (id) => step.after.balance(id))
      expect(balances, step.name).toEqual(byHero(step.after, (id) => books.balance(id)))
    }
  }

  it('balances are paid claims and grants, whatever else is played', () => {
    const paying = [
      'approveClaim',
      'approveAll',
      'sendBackClaim',
      'undoVerdicts',
      'markDone',
      'grant',
      'undoGrant',
    ]
    const reached = walk({ seed: 2, runs: 35, mix: { without }, quests, watcher: keepingBooks(quests) })
    expectReached(reached, [...ALL_PLAY, ...paying])
  })

  it('an occurrence pays each hero once, however many of a team’s claims are approved', () => {
    const teams = ['Dishes', 'Garden'].map((title) => aQuest({ title, sharing: 'team', heroIds: EVERYONE }))
    const reached = walk({
      seed: 6,
      runs: 25,
      mix: { time: 1, without },
      quests: teams,
      watcher: keepingBooks(teams),
    })
    expectReached(reached, ['won', 'approveClaim', 'markDone'])
  })

  it('with every quest needing approval and no Game Master, nobody is ever paid', () => {
    const check = ({ after }: Step) => {
      for (const heroId of heroIdsOf(after)) expect(after.balance(heroId)).toEqual({ xp: 0, gp: 0, ap: 0 })
    }
    const strict = quests.map((quest) => ({ ...quest, needsApproval: true }))
    const reached = walk({
      seed: 3,
      runs: 20,
      mix: { gm: 0, setBack: 1 },
      quests: strict,
      watcher: () => check,
    })
    expectReached(reached, ['claimed', 'won', 'takeBackClaim', 'rested'])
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
    expectReached(walk({ seed: 4, runs: 25, mix: { gm: 3, setBack: 1 }, watcher }), ALL_PLAY)
    expect(cardsDone).toBeGreaterThan(500)
  })
})
