import type { FamilyState } from '@/model/state'
import { grudgesOf } from '@/services/battle/grudges'
import { waitingClaims } from '@/services/gm/approvals'
import { activeHeroes } from '@/services/hero/roster'
import { PACK } from '@/services/items/pack'
import { depthsView } from '../../support/depthsMoves'
import { fameView } from '../../support/fameMoves'
import { moneyView } from '../../support/moneyMoves'
import { powersView } from '../../support/powerMoves'
import { templesView } from '../../support/templeMoves'
import { valeView } from '../../support/valeMoves'
import { familyAt } from './noting'

/** What a family sees of a state at one moment. */
export function viewOf(state: FamilyState, at: number) {
  const family = familyAt(state, at)
  const heroes = activeHeroes(state).map(({ id }) => {
    const { level, hp, mp } = family.condition(id)
    const board = family.board(id).map(({ quest, claim, sentBack, ...card }) => ({
      ...card,
      revision: quest.id,
      claim: claim?.id,
      sentBack: sentBack?.id,
      grudges: grudgesOf(state, id, quest),
    }))
    return {
      id,
      balance: family.balance(id),
      streak: family.streak(id),
      level,
      hp,
      mp,
      board,
      pack: PACK.of(state, id, family.today),
      money: moneyView(family, id),
      powers: powersView(family, id),
      fame: fameView(family, id),
      temples: templesView(family, id),
      torches: depthsView(family, id),
      vale: valeView(family, id),
    }
  })
  const waiting = waitingClaims(state, family.today).map(({ claim, flags, reward }) => ({
    id: claim.id,
    flags,
    reward,
  }))
  return { heroes, waiting }
}
