import type { Row } from '@/model/rows'
import type { FamilyState } from '@/model/state'

export type DrawingRow = Row<'valeDrawing'>
export type Artwork = Pick<DrawingRow, 'name' | 'sort' | 'pixels'>
export type Standing = 'draft' | 'waiting' | 'approved' | 'sent-back'

export const isSameArtwork = (a: Artwork, b: Artwork): boolean =>
  a.pixels === b.pixels && a.name === b.name && a.sort === b.sort

export function standingOf(state: FamilyState, drawing: DrawingRow): Standing {
  const review = state.valeReview.get(drawing.id)
  if (review?.answer === 'approved' && isSameArtwork(review, drawing)) return 'approved'
  if (drawing.sentAt === null) return 'draft'

  const isSentBack =
    review?.changeSentBack === drawing.sentAt ||
    (review?.answer === 'sent-back' && review.sentAt === drawing.sentAt)
  return isSentBack ? 'sent-back' : 'waiting'
}

export const drawingsOf = (state: FamilyState, heroId: string): DrawingRow[] =>
  [...state.valeDrawing.values()].filter((drawing) => drawing.heroId === heroId && !drawing.removed)

/** Oldest first. */
export const waitingDrawings = (state: FamilyState): DrawingRow[] =>
  [...state.valeDrawing.values()]
    .filter((drawing) => !drawing.removed && standingOf(state, drawing) === 'waiting')
    .sort((a, b) => (a.sentAt ?? 0) - (b.sentAt ?? 0))
