import { describe, expect, it } from 'vitest'
import { aFamily, found } from '@tests/support/family'
import { whatWaits } from '../../gm/waiting'
import { removeDrawing, saveDrawing, sendDrawing } from './actions'
import { creationsOf } from './creations'
import { BLANK, painted, regionAt, strokeBetween, twinOf } from './pixels'
import { restoreReview, reviewDrawing, withdrawCreation } from './review'
import { drawingsOf, standingOf } from './standing'

const CAT = { heroId: 'ada', name: 'Cat', sort: 'item', pixels: painted(BLANK, [5], 4) } as const

function anArtist() {
  const family = aFamily()
  family.must(saveDrawing, CAT)
  const drawingId = found(drawingsOf(family.state, 'ada')[0]).id
  return {
    family,
    drawingId,
    send: () => family.must(sendDrawing, { heroId: 'ada', drawingId }),
    rename: (name: string) => family.must(saveDrawing, { ...CAT, drawingId, name }),
    answer: (answer: 'approved' | 'sent-back') => family.must(reviewDrawing, { drawingId, answer }),
    standing: () => standingOf(family.state, found(family.state.valeDrawing.get(drawingId))),
    shared: () => creationsOf(family.state).map(({ name }) => name),
  }
}

describe('a hero’s drawing', () => {
  it('reaches the family only once it is shown and approved', () => {
    const { family, drawingId, send, answer, standing, shared } = anArtist()
    answer('approved')
    expect([standing(), shared()]).toEqual(['draft', []])
    send()
    expect([standing(), whatWaits(family.state, family.today).count]).toEqual(['waiting', 1])
    answer('approved')
    expect([standing(), whatWaits(family.state, family.today).count]).toEqual(['approved', 0])
    expect(creationsOf(family.state)).toEqual([
      { id: drawingId, name: 'Cat', sort: 'item', pixels: CAT.pixels, artist: 'Ada' },
    ])
  })

  it('needs approval again after a change, while the family keeps the one before', () => {
    const { send, rename, answer, standing, shared } = anArtist()
    send()
    answer('approved')
    rename('Rat')
    expect([standing(), shared()]).toEqual(['draft', ['Cat']])
    send()
    answer('sent-back')
    expect([standing(), shared()]).toEqual(['sent-back', ['Cat']])
    send()
    expect(standing()).toBe('waiting')
    answer('approved')
    expect(shared()).toEqual(['Rat'])
  })

  it('can have its answer undone, and be withdrawn even after its artist bins it', () => {
    const { family, drawingId, send, answer, standing, shared } = anArtist()
    send()
    answer('sent-back')
    family.must(restoreReview, { drawingId, before: undefined })
    expect(standing()).toBe('waiting')
    answer('approved')
    family.must(removeDrawing, { heroId: 'ada', drawingId })
    expect([drawingsOf(family.state, 'ada'), shared()]).toEqual([[], ['Cat']])
    family.must(withdrawCreation, { drawingId })
    expect(shared()).toEqual([])
  })

  it('is refused when empty, broken, nameless, a sibling’s, or one too many', () => {
    const { family, drawingId } = anArtist()
    const why = (change: object) => {
      const outcome = family.act(saveDrawing, { ...CAT, ...change })
      return outcome.ok ? null : outcome.refusal.line?.key.split('.').at(-1)
    }
    const changes = [{ pixels: BLANK }, { pixels: 'cat' }, { name: ' ' }, { heroId: 'ben', drawingId }]
    expect(changes.map(why)).toEqual(['empty', 'empty', 'noName', 'gone'])
    for (let count = 1; count < 24; count++) family.must(saveDrawing, CAT)
    expect([why({}), why({ drawingId, name: 'Dog' })]).toEqual(['full', null])
  })

  it('has a name that is only ever text', () => {
    const { family, rename } = anArtist()
    rename(' @valeFurniture.unknown')
    expect(drawingsOf(family.state, 'ada')[0]?.name).toBe('valeFurniture.unknown')
  })
})

describe('the editor’s tools', () => {
  it('leave no gap in a stroke, mirror across the middle, and fill up to a slanting line', () => {
    expect(strokeBetween(3, 48)).toEqual([3, 18, 33, 48])
    expect([twinOf(0), twinOf(24)]).toEqual([15, 23])
    expect(regionAt(painted(BLANK, [2, 17, 32], 1), 0)).toEqual([0, 1, 16])
  })
})
