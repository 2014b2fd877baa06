import type { Shape } from '@/components/art/shapes'
import type { Keeper } from '@/components/art/town/keepers'
import type { PictureId } from '@/content/pictures'
import type { Area, Ground } from '@/content/vale/area'
import type { PersonId } from '@/content/vale/people'

/** Drawings are measured in these units to a square, and inked 3.5 wide. */
export const SQUARE = 50

/** Its origin is its foot: the middle of the bottom edge of the squares that it stands on. Up is negative. */
export interface Drawing {
  shapes: Shape[]
  /** All of its shapes lie within this. */
  box: readonly [left: number, top: number, width: number, height: number]
  /** Pictures laid over the shapes, by their middles. */
  pictures?: { id: PictureId; x: number; y: number; size: number }[]
  /** Pools of light at night. */
  lights?: { x: number; y: number; radius: number; colour: string }[]
}

/** It is asked once for each state, and the result is kept. `isKept` is whether its keeper is at it. */
export type PropArt = (state: { isLit: boolean; isKept: boolean }) => Drawing

/** Squares of one letter run together into one rounded patch, with a rim. */
export interface GroundArt {
  fill: string
  rim: string
  /** A wall's or a cliff's front, which gives it height. */
  face?: string
  /** For a `~` that is a chasm: it is deeper than water, and doesn't glint. */
  isDrop?: boolean
  /** Small flat drawings about their origin, one of which is strewn on `density` of the squares. */
  strewn?: Shape[][]
  density?: number
  /** Lines drawn over the whole patch, in the rim's colour. */
  pattern?: 'boards' | 'cobbles' | 'bricks' | 'ripples'
}

export interface AreaArt {
  /** `.` lies under all the others. */
  grounds: Partial<Record<Ground, GroundArt>> & { '.': GroundArt }
  /** The colour of all that is beyond the map. */
  beyond: string
  /** By the names that the area's props and finds use. */
  props: Record<string, PropArt>
  /** What drifts in the air, by day and at night. */
  motes?: Partial<Record<'day' | 'night', 'petals' | 'leaves' | 'dust' | 'snow' | 'fireflies' | 'sparks'>>
}

/** All of one area, fetched as one file. */
export interface AreaPack {
  area: Area
  art: AreaArt
  /** Everyone who is ever in it. */
  people: Partial<Record<PersonId, Keeper>>
  /** Files of words, to be merged in. */
  words: Record<string, object>[]
}
