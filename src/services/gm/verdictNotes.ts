import { LIMITS } from '@/model/terms'
import { type Action, done, put, refuse, refuseFields } from '../outcome'
import { checkLength } from '../problems'
import { verdictOn } from '../quests/claimFacts'

/** Puts a cheer or a note on a verdict that was already given. Its answer, pay and day stay as they are. */
export const addNote: Action<{ claimId: string; note: string }> = (state, { claimId, note }) => {
  const claim = state.claim.get(claimId)
  const verdict = claim && verdictOn(state, claim)
  if (!verdict) return refuse('no-such-row')
  const problems = checkLength('note', note, LIMITS.note)
  return problems.length > 0 ? refuseFields(problems) : done([put({ ...verdict, note: note.trim() })])
}
