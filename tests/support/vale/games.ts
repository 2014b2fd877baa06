import type { Area } from '@/content/vale/area'
import { type Moment, momentAt, type ValeClock } from '@/services/vale/clock'
import { type Game, newVale, type Vale } from '@/services/vale/game'
import type { Move } from '@/services/vale/moves'
import { play, type Played } from '@/services/vale/play'

export const CLOCK: ValeClock = { seed: 'seed', zone: 'UTC', dayStartHour: 0, dusk: '17:00', dawn: '07:00' }

/** `time` is `HH:MM` or `HH:MM:SS`. */
export const aMoment = (time = '12:00', day = '2026-03-02', clock: Partial<ValeClock> = {}): Moment =>
  momentAt({ ...CLOCK, ...clock }, Date.parse(`${day}T${time}Z`))

export function aGame(area: Area, vale: Partial<Vale> = {}, rest: Partial<Game> = {}): Game {
  const facts = { paidClaims: 0, hpMissing: 0, creations: [] }
  const where = { area, at: { x: 0.5, y: 0.5 }, beside: [] }
  return { ...facts, ...where, vale: { ...newVale(), ...vale }, moment: aMoment(), ...rest }
}

let ids = 0

/** Plays moves in turn, and throws at a refusal. The lines and beats are the last move's. */
export function after(game: Game, ...moves: Move[]): Game & Played {
  return moves.reduce<Game & Played>(
    (before, move) => {
      const played = play(before, move, () => `id${++ids}`)
      if ('refused' in played) throw new Error(`${JSON.stringify(move)} was refused: ${played.refused.key}`)
      return { ...before, ...played }
    },
    { ...game, lines: [], beats: [] },
  )
}
