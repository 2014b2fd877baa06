import type { Row } from '@/model/rows'
import { type Action, done, drop, put } from '../../outcome'
import { standingOf } from './standing'

type Review = Row<'valeReview'>

/**
 * Answers a drawing that waits, with a copy of it. To send back one that is approved and unchanged is to
 * withdraw it. Sending back a later change leaves the family the one that was approved.
 */
export const reviewDrawing: Action<{ drawingId: string; answer: Review['answer'] }> = (
  state,
  { drawingId: id, answer },
  context,
) => {
  const drawing = state.valeDrawing.get(id)
  if (!drawing || drawing.removed || drawing.sentAt === null) return done()
  const standing = standingOf(state, drawing)
  if (standing === answer) return done()
  if (standing === 'approved') return withdrawCreation(state, { drawingId: id }, context)

  const { heroId, name, sort, pixels, sentAt } = drawing
  const before = state.valeReview.get(id)
  if (answer === 'sent-back' && before?.answer === 'approved')
    return done([put({ ...before, changeSentBack: sentAt })])
  return done([
    put({ kind: 'valeReview', id, heroId, name, sort, pixels, sentAt, answer, changeSentBack: null }),
  ])
}

/** Heroes keep their pieces of it, unseen, in case it is approved again. */
export const withdrawCreation: Action<{ drawingId: string }> = (state, { drawingId }) => {
  const review = state.valeReview.get(drawingId)
  if (review?.answer !== 'approved') return done()
  return done([put({ ...review, answer: 'sent-back' })])
}

/** Undoes an answer, given the review that there was before it. */
export const restoreReview: Action<{ drawingId: string; before: Review | undefined }> = (
  state,
  { drawingId, before },
) => {
  const review = state.valeReview.get(drawingId)
  if (!review) return done()
  return done([before ? put({ changeSentBack: null, ...before }) : drop(review)])
}
