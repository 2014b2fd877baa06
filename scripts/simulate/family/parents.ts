import type { Claim } from '@/model/rows'
import { addDays, daysBetween } from '@/services/calendar/days'
import { settledClaims, waitingClaims } from '@/services/gm/approvals'
import { recordPayday, setTerms, undoPayday } from '@/services/gm/banking'
import { giveDayOff, noteCast } from '@/services/gm/castAnswers'
import { unreadCasts } from '@/services/gm/castNotes'
import { catchUpGrid, excuse, markDone } from '@/services/gm/catchUp'
import { saveQuest } from '@/services/gm/compendium'
import { grant } from '@/services/gm/grants'
import { settleOrder } from '@/services/gm/stall'
import { approveAll, approveClaim, sendBackClaim, undoVerdicts } from '@/services/gm/verdicts'
import { quotePayday } from '@/services/town/paydays'
import { termsOf } from '@/services/town/terms'
import { waitingOrders } from '@/services/town/treats'
import type { Actor } from './Actor'
import { CHILDREN } from './people'

const POCKET_MONEY_GP = 20

function judge(parent: Actor): void {
  const { dice } = parent
  const isLate = ({ day }: Claim): boolean => daysBetween(day, parent.today) > 1
  const rest: Claim[] = []
  for (const { claim, flags, reward } of waitingClaims(parent.state, parent.today)) {
    const claimId = claim.id
    if (dice.chance(3)) parent.tries('claims sent back', sendBackClaim, { claimId, note: 'Not finished' })
    else if (dice.chance(2))
      parent.tries('rewards changed', approveClaim, { claimId, reward: { ...reward, gp: dice.whole(0, 12) } })
    else if (flags.length > 0 || dice.chance(5))
      parent.tries('cheers', approveClaim, { claimId, note: 'Lovely!' })
    else rest.push(claim)
  }
  parent.does(null, approveAll, { claimIds: rest.map(({ id }) => id) })
  parent.note('approvals two or more days late', rest.filter(isLate).length)
}

/** A verdict is undone, or a claim that paid at once is revoked. */
function thinkAgain(parent: Actor): void {
  const recent = settledClaims(parent.state, parent.today, 15)
  if (recent.length === 0) return
  const { claim, verdict } = parent.dice.pick(recent)
  if (verdict) parent.does('verdicts undone', undoVerdicts, { claimIds: [claim.id] })
  else parent.does('claims revoked', sendBackClaim, { claimId: claim.id })
}

function catchUp(parent: Actor): void {
  const { state, today, dice } = parent
  const { rows } = catchUpGrid(state, dice.pick(CHILDREN).id, addDays(today, -3), addDays(today, -1), today)
  const missed = rows.flatMap(({ cells }) => cells.flatMap((cell) => (cell?.result === 'missed' ? cell : [])))
  if (missed.length === 0) return
  const cells = [dice.pick(missed)]
  if (dice.chance(50)) parent.does('quests marked done afterwards', markDone, { cells })
  else parent.does('quests excused', excuse, { cells })
}

function giveOrTake(parent: Actor): void {
  const { dice } = parent
  const reward = { xp: dice.whole(0, 20), gp: dice.whole(1, 15), ap: dice.whole(0, 10) }
  const direction = dice.chance(75) ? 'give' : 'take'
  parent.tries('gifts and takes', grant, {
    heroId: dice.pick(CHILDREN).id,
    direction,
    reward,
    reason: 'Because',
  })
}

/** What a parent does on the Approvals page, and now and then on the others. */
export function goThroughApprovals(parent: Actor): void {
  const { dice } = parent
  judge(parent)
  for (const { purchase } of waitingOrders(parent.state)) {
    const isRefund = dice.chance(4)
    const answer = isRefund ? 'refunded' : 'handed-over'
    parent.does(isRefund ? 'refunds' : null, settleOrder, { purchaseId: purchase.id, answer })
  }
  for (const { id: castId } of unreadCasts(parent.state)) {
    if (!parent.tries('Days of Rest', giveDayOff, { castId, day: addDays(parent.today, 2) }))
      parent.does(null, noteCast, { castId })
  }
  if (dice.chance(30)) thinkAgain(parent)
  if (dice.chance(15)) catchUp(parent)
  if (dice.chance(10)) giveOrTake(parent)
}

/** A child who has a rate takes a little as real money. */
export function holdPayday(parent: Actor): void {
  for (const { id: heroId } of CHILDREN) {
    const { purse, rate, payout } = quotePayday(parent.state, heroId, parent.device.now)
    const fromPurse = rate && !payout && purse >= POCKET_MONEY_GP ? POCKET_MONEY_GP : 0
    const isPaid = parent.tries('paydays', recordPayday, { heroId, fromPurse, fromSavings: 0 })
    if (isPaid && parent.dice.chance(4))
      parent.does('paydays undone', undoPayday, { heroId, at: parent.device.at })
  }
}

/** Allowances and the share that is saved go up, and so does one quest's pay. */
export function review(parent: Actor): void {
  for (const { id: heroId } of CHILDREN) {
    const { share, allowance, interest, rate } = termsOf(parent.state, heroId)
    const terms = { share: share + parent.dice.whole(1, 5), allowance: allowance + 2, interest, rate }
    parent.does('terms changed', setTerms, { heroId, terms })
  }
  const quest = parent.device.quest('tidy-your-room')
  const plan = { ...quest, reward: { ...quest.reward, gp: quest.reward.gp + parent.dice.whole(1, 3) } }
  parent.does('quests repriced', saveQuest, { questId: quest.questId, plan })
}
