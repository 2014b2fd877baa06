import type { AreaId, SpellId } from '@/model/vale/terms'
import type { PictureId } from '../../pictures'
import type { Stock } from '../elements'

export type Fact =
  | 'night'
  | 'has-pet'
  /** They have eaten enough Carrots since the goggle maker asked. */
  | 'ate-carrots'
  | { mark: string; least?: number }
  | { knows: SpellId }
  | { holds: Stock }

/** What a choice can bring up in place of the other choices. */
export type Counter = 'wares' | 'elements' | 'teachers' | 'pets'

/** The first whose fact holds gives the words. With none, they are under `say`. */
export type Variants = Partial<Record<string, Fact>>

/** One choice. The hero's words are under `PERSON.ID.ask`, and the reply is beside them. */
export interface Topic {
  id: string
  picture: PictureId
  /** It is offered only here, and its words come with this area. */
  at?: AreaId
  when?: Fact
  unless?: Fact
  variants?: Variants
  /** The `count` in its words. */
  count?: number
  /** It earns its speaker a sign over their head, once the hero has what it needs. */
  isNews?: boolean
  /** Handed over. */
  needs?: Stock
  /** It is offered until all of these are known. */
  teaches?: SpellId[]
  gives?: { piece: string } | 'goggles'
  raises?: [mark: string, to: number]
  startsCarrots?: boolean
  opens?: Counter | 'tag'
}

export interface Script {
  /** After the first meeting. Its words are under `PERSON.hello`. */
  hello: Variants
  topics: Topic[]
}

export const did = (mark: string, least?: number): Fact => ({ mark, least })

export const wares = (picture: PictureId): Topic => ({ id: 'wares', picture, opens: 'wares' })

export const lesson = (picture: PictureId, ...teaches: SpellId[]): Topic => ({
  id: 'lesson',
  picture,
  teaches,
  isNews: true,
})
