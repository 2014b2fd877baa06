import type { Treat } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import type { TreatPlan } from '../gm/stall'
import { activeHeroes, allHeroes } from '../hero/roster'
import { latestTreat, stockLeft } from './treats'

/** A treat as its editor holds it. A limit's number is kept while the limit is switched off. */
export interface TreatDraft extends Pick<Treat, 'title' | 'picture' | 'price'> {
  hasStock: boolean
  stock: number
  hasLimit: boolean
  perWeek: number
  isForAll: boolean
  heroIds: string[]
}

type Start = Partial<Pick<Treat, 'title' | 'picture'>> & { heroId?: string }

/** A blank one, or one that starts from a wish. A wish is for its own hero at first. */
export function newTreatDraft(state: FamilyState, { title, picture, heroId }: Start = {}): TreatDraft {
  return {
    title: title ?? '',
    picture: picture ?? 'wrapped-gift',
    price: NaN,
    hasStock: false,
    stock: 1,
    hasLimit: false,
    perWeek: 1,
    isForAll: heroId === undefined,
    heroIds: heroId === undefined ? activeHeroes(state).map(({ id }) => id) : [heroId],
  }
}

export function draftOfTreat(state: FamilyState, treat: Treat, today: Day): TreatDraft {
  const blank = newTreatDraft(state, treat)
  const left = stockLeft(state, treat, today)
  const known = allHeroes(state).map(({ id }) => id)
  return {
    ...blank,
    price: treat.price,
    hasStock: left !== null,
    stock: left ?? blank.stock,
    hasLimit: treat.perWeek !== null,
    perWeek: treat.perWeek ?? blank.perWeek,
    isForAll: treat.heroIds === null,
    heroIds: treat.heroIds?.filter((id) => known.includes(id)) ?? blank.heroIds,
  }
}

export function planOfDraft(draft: TreatDraft): TreatPlan {
  const { title, picture, price } = draft
  return {
    title,
    picture,
    price,
    stock: draft.hasStock ? draft.stock : null,
    perWeek: draft.hasLimit ? draft.perWeek : null,
    heroIds: draft.isForAll ? null : [...draft.heroIds],
  }
}

/** A stock that the edit left alone follows the stall, so one that was sold meanwhile isn't put back. */
export function planOfEdit(
  state: FamilyState,
  { treatId, first, draft }: { treatId: string; first: TreatDraft; draft: TreatDraft },
  today: Day,
): TreatPlan {
  const plan = planOfDraft(draft)
  const treat = latestTreat(state, treatId)
  const isLeftAlone = treat && plan.stock === planOfDraft(first).stock
  return isLeftAlone ? { ...plan, stock: stockLeft(state, treat, today) } : plan
}
