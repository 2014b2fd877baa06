import type { Line } from '@/model/line'
import type { Game } from '../turn'
import { refusal } from './log'

/** On a floor, and in no fight. */
export const isExploring = ({ run }: Game): boolean => run.place === 'floor' && !run.combat

export function whyNotExplore(game: Game): Line | null {
  if (isExploring(game)) return null
  return refusal(game.run.place === 'floor' ? 'inFight' : 'inTown')
}
