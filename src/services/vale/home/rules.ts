import { line } from '../../lines'
import { type Creation, type Game, raiseMark, type Rules, say } from '../game'
import type { HomeMove } from '../moves'
import { drawnPiece } from './footprint'
import { parcelMark, parcelsIn } from './parcels'
import { gainPiece, pieceName, pieceThings, putAway } from './pieces'
import { nearestSpot, whyNotPlace } from './placing'

const wrappedHere = (game: Game): Creation[] =>
  parcelsIn(game).flatMap((thing) => (thing.kind === 'parcel' ? thing.creation : []))

export const HOME_RULES: Rules<HomeMove> = {
  place: {
    options: (game) => [
      ...pieceThings(game).map(({ id }) => ({ type: 'place', piece: id, spot: null }) as const),
      ...putAway(game).flatMap((piece) => {
        const spot = nearestSpot(game, piece, game.at)
        return spot ? ({ type: 'place', piece: piece.id, spot } as const) : []
      }),
    ],
    whyNot: (game, { piece, spot }) => whyNotPlace(game, piece, spot),
    play(turn, { piece: id, spot }) {
      // One that lost its place in a merge is put away for good, or it would spring back once there is room.
      const away = new Set(putAway(turn))
      turn.vale.pieces = turn.vale.pieces.map((piece) => {
        if (piece.id !== id) return away.has(piece) ? { ...piece, spot: null } : piece
        say(turn, spot ? 'valeFurniture.placed' : 'valeFurniture.putAway', {
          name: pieceName(piece.piece, turn.creations),
        })
        return { ...piece, spot: spot && { x: spot.x, y: spot.y, turn: spot.turn } }
      })
      if (spot) raiseMark(turn, 'placed')
    },
  },

  openParcel: {
    options: (game) => wrappedHere(game).map(({ id }) => ({ type: 'openParcel', creation: id })),
    whyNot: (game, { creation }) =>
      wrappedHere(game).some(({ id }) => id === creation) ? null : line('valeFurniture.refused.noParcel'),
    play(turn, move) {
      const creation = turn.creations.find(({ id }) => id === move.creation)
      if (!creation) return
      raiseMark(turn, parcelMark(creation.id))
      gainPiece(turn, drawnPiece(creation.id))
      say(turn, 'valeFurniture.parcel', { name: creation.name, artist: creation.artist })
    },
  },
}
