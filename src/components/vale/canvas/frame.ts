import type { Scene, Target } from '@/services/vale/scene'
import type { AreaPack } from '../art/areaArt'
import type { Copier } from './copies'
import type { Light } from './light'
import type { Lamp } from './paint'
import type { Pen } from './pen'
import type { Sprites } from './sprites'

/** Enough to choose the art of anything in an area. */
export interface Setting {
  scene: Scene
  pack: AreaPack
  sprites: Sprites
  light: Light
}

/** All that the painters of one frame share. Lengths are in the canvas's own pixels. */
export interface Frame extends Setting {
  pen: Copier
  /** For measuring words. */
  ruler: Pen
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
