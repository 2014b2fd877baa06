import type { PowerPlan } from '@/model/powers'
import type { Power } from '@/model/rows'
import type { Change } from '@/model/state'
import { nextRevision } from '../calendar/revisions'
import { checkPower, tidyPower } from '../compendium/powerPlan'
import { type Action, type Context, done, put, refuse, refuseFields } from '../outcome'
import { latestPower } from '../powers/catalog'

type PowerFields = PowerPlan & Pick<Power, 'powerId' | 'archived'>

function revise(latest: Power | undefined, fields: PowerFields, { now, newId }: Context): Change {
  return put({ ...latest, ...fields, ...nextRevision(latest, now), kind: 'power', id: newId() }, now.day)
}

/** An edit is a new revision, so it never changes a cast already made. */
export const savePower: Action<{ powerId?: string; plan: PowerPlan }> = (state, input, context) => {
  const latest = latestPower(state, input.powerId ?? '')
  if (input.powerId !== undefined && !latest) return refuse('no-such-row')
  const plan = tidyPower(input.plan)
  const problems = checkPower(plan, latest)
  if (problems.length > 0) return refuseFields(problems)
  if (plan.heroIds.some((heroId) => !state.hero.has(heroId))) return refuse('no-such-hero')
  const powerId = input.powerId ?? context.newId()
  const change = revise(latest, { ...plan, powerId, archived: latest?.archived ?? false }, context)
  return done([change], [{ type: 'saved', id: powerId }])
}

/** Nobody can cast it any more. Its casts, and what they set going, stay. */
export const archivePower: Action<{ powerId: string; archived: boolean }> = (
  state,
  { powerId, archived },
  context,
) => {
  const latest = latestPower(state, powerId)
  if (!latest) return refuse('no-such-row')
  return done(latest.archived === archived ? [] : [revise(latest, { ...latest, archived }, context)])
}
