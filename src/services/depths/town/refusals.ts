import type { Line } from '@/model/line'
import type { TownPlace } from '@/model/depths/terms'
import { refusal } from '../delver/words'
import type { Game } from '../turn'
import { isOpen } from './view'

export const whyShut = (game: Game, place: TownPlace): Line | null =>
  isOpen(game, place) ? null : refusal(`used.${place}`)

export const whyNotAfford = ({ run }: Game, price: number): Line | null =>
  run.delver.silver >= price ? null : refusal('tooDear', { price, silver: run.delver.silver })
