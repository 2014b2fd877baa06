import { ELEMENTS, type Stock } from '@/content/vale/elements'
import { SPELLS } from '@/content/vale/spells'
import type { SpellId } from '@/model/vale/terms'
import type { Vale } from '@/services/vale/game'
import { missingFrom } from '@/services/vale/goods/bag'
import { type Way, waysTo, wayToLearn } from '@/services/vale/people/sources'
import { text } from './words'

/** A sentence, and the same again in pictures. */
export interface Tip {
  text: string
  picture: string
  /** Where to go for it, or what it leads to. */
  then?: string
  needs?: Stock
}

export const tipOf = (picture: string, way: Way): Tip => ({
  text: text(way.line),
  picture,
  then: way.picture,
  needs: way.needs,
})

export const lessonTip = (spell: SpellId): Tip => tipOf(SPELLS[spell].picture, wayToLearn(spell, 'book'))

/** The first way to each element that the hero is short of. */
export const missingTips = (vale: Vale, needs: Stock): Tip[] =>
  missingFrom(vale, needs).flatMap(([id]) =>
    waysTo(id)
      .slice(0, 1)
      .map((way) => tipOf(ELEMENTS[id].picture, way)),
  )

export const aloud = (tips: Tip[]): string => tips.map((tip) => tip.text).join(' ')
