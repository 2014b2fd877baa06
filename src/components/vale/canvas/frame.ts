import type { Scene, Target } from '@/services/vale/scene'
import type { AreaPack } from '../art/areaArt'
import type { Light } from './light'
import type { Lamp, Pen } from './paint'
import type { Sprites } from './sprites'

/** All that the painters of one frame share. Lengths are in the canvas's own pixels. */
export interface Frame {
  pen: Pen
  scene: Scene
  pack: AreaPack
  sprites: Sprites
  light: Light
  /** In a drawing's units from the map's corner. There are none by day. */
  lamps: readonly Lamp[]
  width: number
  height: number
  /** Pixels to a CSS pixel. */
  ratio: number
  /** Pixels to a square, before the zoom. */
  unit: number
  zoom: number
  /** Where the map's corner is. */
  left: number
  top: number
  /** Milliseconds, for what moves by itself. It stays at 0 with reduced motion. */
  time: number
  isStill: boolean
  label(target: Target): string
}

export const xOf = ({ left, unit, zoom }: Frame, x: number): number => left + x * unit * zoom
export const yOf = ({ top, unit, zoom }: Frame, y: number): number => top + y * unit * zoom

/** Swings between -1 and 1. */
export const wave = ({ time, isStill }: Frame, periodMs: number, phase = 0): number =>
  isStill ? 0 : Math.sin((time / periodMs + phase) * 2 * Math.PI)
