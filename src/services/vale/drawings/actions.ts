import type { Line } from '@/model/line'
import type { FamilyState } from '@/model/state'
import { DRAWING_SORTS } from '@/model/vale/terms'
import { type ByHero, heroAction } from '../../hero/heroAction'
import { refuseWith as refuseWithLine } from '../../hero/playAction'
import { line } from '../../lines'
import { done, put, type Refused } from '../../outcome'
import { BLANK, isPixels } from './pixels'
import { type Artwork, type DrawingRow, drawingsOf, isSameArtwork, standingOf } from './standing'

export const MOST_DRAWINGS = 24
export const LONGEST_NAME = 24

type OfDrawing = ByHero & { drawingId: string }

const refuseWith = (key: string, args?: Line['args']): Refused =>
  refuseWithLine(line(`valeDraw.refused.${key}`, args))

function ownDrawing(state: FamilyState, { heroId, drawingId }: OfDrawing): DrawingRow | undefined {
  return drawingsOf(state, heroId).find(({ id }) => id === drawingId)
}

/** A line would look up a name that starts with `@`. */
export const tidyName = (name: string): string =>
  [...name.replace(/\s+/g, ' ').replace(/^[@ ]+/, '')].slice(0, LONGEST_NAME).join('').trim()

/**
 * With no id it starts a new one. A change makes it a draft again. Neither chores nor play time stand in
 * its way, so that the last stroke is kept when the Vale shuts.
 */
export const saveDrawing = heroAction<ByHero & Artwork & { drawingId?: string }>(
  (state, { heroId, drawingId, name, sort, pixels }, _, { newId }) => {
    const artwork = { name: tidyName(name), sort, pixels }
    if (!isPixels(pixels) || pixels === BLANK || !DRAWING_SORTS.includes(sort)) return refuseWith('empty')
    if (!artwork.name) return refuseWith('noName')
    const before = drawingId === undefined ? undefined : ownDrawing(state, { heroId, drawingId })
    if (drawingId !== undefined && !before) return refuseWith('gone')
    if (!before && drawingsOf(state, heroId).length >= MOST_DRAWINGS)
      return refuseWith('full', { n: MOST_DRAWINGS })
    if (before && isSameArtwork(before, artwork)) return done()
    const id = before?.id ?? `${heroId}/${newId()}`
    return done([put({ kind: 'valeDrawing', id, heroId, ...artwork, sentAt: null, removed: false })])
  },
)

export const sendDrawing = heroAction<OfDrawing>((state, input, _, { now }) => {
  const drawing = ownDrawing(state, input)
  if (!drawing) return refuseWith('gone')
  if (['waiting', 'approved'].includes(standingOf(state, drawing))) return done()
  // An answer names its sending by the time, so even on a clock that is set back no two may share one.
  const review = state.valeReview.get(drawing.id)
  const sentAt = Math.max(now.at, (review?.sentAt ?? 0) + 1, (review?.changeSentBack ?? 0) + 1)
  return done([put({ ...drawing, sentAt })])
})

/** What the Game Master has approved of it stays with the family. */
export const removeDrawing = heroAction<OfDrawing>((state, input) => {
  const drawing = ownDrawing(state, input)
  return drawing
    ? done([put({ ...drawing, pixels: BLANK, sentAt: null, removed: true })])
    : refuseWith('gone')
})
