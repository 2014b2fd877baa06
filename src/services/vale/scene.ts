import type { Area, Door, Find, Patch, Portal } from '@/content/vale/area'
import type { PictureId } from '@/content/pictures'
import type { PersonId } from '@/content/vale/people'
import type { SpeciesId } from '@/content/vale/species'
import type { QuarterTurns } from '@/model/vale/terms'
import type { Moment } from './clock'
import type { Creation, Point } from './game'

/** Where someone's feet are. */
export interface Pose extends Point {
  /** 1 is to the right. */
  facing: 1 | -1
  isMoving: boolean
}

export type Who =
  | { kind: 'hero' | 'sibling'; heroId: string }
  | { kind: 'person'; person: PersonId }
  | { kind: 'animal' | 'pet'; species: SpeciesId }
  | { kind: 'snail' }

/** Someone who moves. A person's id is their own, an animal's or snail's its round's, and a pet's its own. */
export type Figure = Pose &
  Who & {
    id: string
    /** Below 1 while passing a portal or a door, hiding, or invisible to others. */
    opacity?: number
    /** Beside their usual size: a sibling who is shrunk is smaller. */
    scale?: number
    /** Squares above the ground, for a thrown snail. */
    lift?: number
    carries?: PictureId
    /** For a hero who has the goggles. */
    wearsGoggles?: boolean
    /** Shown over their head. `news` marks someone who has something new for this hero. */
    sign?: 'news' | 'it' | 'slowed' | 'happy'
    /** A sibling's or a pet's, as it was typed. */
    name?: string
  }

/** Something that stays put, at the middle of its square or squares. */
export type Thing = Point & { id: string } & (
    | { kind: 'portal'; portal: Portal; isLocked: boolean }
    | { kind: 'door'; door: Door }
    | { kind: 'patch'; patch: Patch; isGrown: boolean }
    | { kind: 'find'; find: Find; isNew: boolean }
    | { kind: 'doorstep'; count: number }
    | { kind: 'spellTable' | 'easel' }
    | { kind: 'parcel'; creation: Creation }
    /** `size` is after turning. `creation` is set for one of the family's own. */
    | {
        kind: 'piece'
        piece: string
        turn: QuarterTurns
        size: readonly [number, number]
        isFlat: boolean
        creation?: Creation
      }
  )

export type Target = Figure | Thing

/** A round bank of Mist. */
export interface Bank extends Point {
  radius: number
}

/** All that one frame shows. The canvas draws it, and the list of what is nearby reads it out. */
export interface Scene {
  area: Area
  moment: Moment
  hero: Figure
  /** Only those that the hero can see, and not the hero. */
  figures: Figure[]
  things: Thing[]
  /** Whose tables and stalls are laid. */
  atWork: PersonId[]
  /** How many steps the hero sees, or Infinity. */
  sight: number
  mist: Bank[]
  /** Goggles or a Carrot thin the Mist. Only a Carrot lifts the dark. */
  seesThroughMist: boolean
  seesInDark: boolean
  /** The hero sees the world ten times larger. */
  isShrunk: boolean
  /** Where the hero is walking to. */
  goal: Point | null
}
