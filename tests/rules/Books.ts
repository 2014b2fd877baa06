import type { Reward } from '@/model/fields'
import type { QuestPlan } from '@/model/quest'
import type { Claim } from '@/model/rows'
import { eventIn } from '@/services/events'
import type { GrantInput } from '@/services/gm/grants'
import { found, type TestFamily } from '@tests/support/family'
import { newClaims, type Step } from './walk'

interface Entry {
  occurrence: string
  payees: string[]
  reward: Reward
  order: string
  atOnce: boolean
  byGm: boolean
  takenBack: boolean
  verdict?: Reward | 'sent-back'
}

/** Books kept by hand, from what was asked for and granted. They never read a verdict or a balance. */
export class Books {
  private claims = new Map<string, Entry>()
  private grants = new Map<string, GrantInput>()

  constructor(private readonly quests: QuestPlan[]) {}

  note(step: Step): void {
    const { name, outcome } = step
    if (!outcome.ok || outcome.changes.length === 0) return
    const input = step.input as GrantInput & { claimId: string; claimIds: string[]; grantId: string }
    for (const claim of newClaims(step)) this.enter(claim, step.before)
    const judged = eventIn(outcome.events, 'judged')?.claimIds ?? []
    for (const entry of judged.map((id) => found(this.claims.get(id)))) {
      entry.verdict = name === 'sendBackClaim' ? 'sent-back' : (input.reward ?? entry.reward)
    }
    if (name === 'undoVerdicts') for (const id of input.claimIds) delete found(this.claims.get(id)).verdict
    if (name === 'takeBackClaim') found(this.claims.get(input.claimId)).takenBack = true
    if (name === 'grant') this.grants.set(found(eventIn(outcome.events, 'saved')).id, input)
    if (name === 'undoGrant') this.grants.delete(input.grantId)
  }

  private enter(claim: Claim, family: TestFamily): void {
    const title = family.state.quest.get(claim.revision)?.title
    const { reward, sharing, needsApproval } = found(this.quests.find((quest) => quest.title === title))
    const occurrence = Object.values(claim.occurrence).join()
    const payees = [claim.heroId, ...(sharing === 'team' ? Object.keys(claim.ticked) : [])]
    const isRedo = this.on(occurrence, claim.heroId).some(({ verdict }) => verdict === 'sent-back')
    const atOnce = !needsApproval && !isRedo && claim.via !== 'gm'
    const order = `${claim.attempt} ${claim.heroId}`
    this.claims.set(claim.id, {
      occurrence,
      payees,
      reward,
      atOnce,
      order,
      takenBack: false,
      byGm: claim.via === 'gm',
    })
  }

  private on(occurrence: string, heroId: string): Entry[] {
    return [...this.claims.values()]
      .filter((entry) => entry.occurrence === occurrence && entry.payees.includes(heroId))
      .sort((one, other) => (one.order < other.order ? -1 : 1))
  }

  /** Once for each occurrence: by its first approval, or else by its last claim if that needs none. */
  private pay(occurrence: string, heroId: string): Reward[] {
    const entries = this.on(occurrence, heroId)
    const approved = entries.flatMap(({ verdict }) => (typeof verdict === 'object' ? [verdict] : []))
    const last = entries.findLast(({ takenBack, byGm }) => !takenBack && !byGm)
    return [...approved, ...(last?.atOnce && !last.verdict ? [last.reward] : [])].slice(0, 1)
  }

  balance(heroId: string): Reward {
    const occurrences = new Set([...this.claims.values()].map(({ occurrence }) => occurrence))
    const earned = [...occurrences].flatMap((occurrence) => this.pay(occurrence, heroId))
    const granted = (direction: string) =>
      [...this.grants.values()].filter((each) => each.heroId === heroId && each.direction === direction)
    const sum = (rewards: Reward[], currency: keyof Reward) =>
      rewards.reduce((all, each) => all + each[currency], 0)
    const total = (currency: keyof Reward) =>
      sum([...earned, ...granted('give').map(({ reward }) => reward)], currency) -
      sum(
        granted('take').map(({ reward }) => reward),
        currency,
      )
    return { xp: total('xp'), gp: total('gp'), ap: total('ap') }
  }
}
