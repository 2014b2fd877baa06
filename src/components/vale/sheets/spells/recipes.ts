import { ELEMENT_IDS, ELEMENTS, type Stock } from '@/content/vale/elements'
import { MIXES } from '@/content/vale/mixes'
import { SPELLS } from '@/content/vale/spells'
import type { Line } from '@/model/line'
import { CHARMS, SPELL_IDS, type SpellId } from '@/model/vale/terms'
import { charmLeftMs, type Game } from '@/services/vale/game'
import { countOf, elementName } from '@/services/vale/goods/bag'
import { petsDrawnOn } from '@/services/vale/goods/uses'
import type { Move } from '@/services/vale/moves'
import { whyNot } from '@/services/vale/play'
import { SPECIES } from '@/content/vale/species'
import { lessonTip, missingTips, type Tip } from '../tips'
import { elementWords, spellWords, words } from '../words'

export const PET_SPELLS = ['makeLife', 'makeFrog', 'tame'] as const
/** What these do shows in the world. */
const SEEN_OUTSIDE: readonly SpellId[] = [...CHARMS, ...PET_SPELLS]

/** A spell or a mix, as the table shows it. */
export interface Recipe {
  id: string
  name: string
  about: string
  picture: string
  needs: Stock
  move: Extract<Move, { type: 'cast' | 'mix' }>
  refusal: Line | null
  /** Only for a spell that is still to be learned. */
  lesson?: Tip
  isWorking?: boolean
  isSeenOutside?: boolean
}

export function spellRecipe(game: Game, spell: SpellId): Recipe {
  const move = { type: 'cast', spell } as const
  return {
    id: spell,
    name: spellWords(spell),
    about: spellWords(spell, 'text'),
    picture: SPELLS[spell].picture,
    needs: SPELLS[spell].needs,
    move,
    refusal: whyNot(game, move),
    lesson: game.vale.spells.includes(spell) ? undefined : lessonTip(spell),
    isWorking: CHARMS.some((charm) => charm === spell && charmLeftMs(game.vale, charm, game.moment.at) > 0),
    isSeenOutside: SEEN_OUTSIDE.includes(spell),
  }
}

export function recipesOf(game: Game): Recipe[] {
  // Charms lead once they are known, since they are wanted in a hurry.
  const charms = CHARMS.filter((charm) => game.vale.spells.includes(charm))
  const spells = [...new Set([...charms, ...SPELL_IDS])].map((spell) => spellRecipe(game, spell))
  const mixes = ELEMENT_IDS.flatMap((makes): Recipe[] => {
    const mix = MIXES[makes]
    if (!mix) return []
    const [name, move] = [elementWords(makes), { type: 'mix', makes } as const]
    const about = words('spells.mixText', {
      n: mix.count,
      name: elementName(makes, mix.count),
      have: countOf(game.vale, makes),
    })
    const { picture } = ELEMENTS[makes]
    return [{ id: makes, name, about, picture, needs: mix.needs, move, refusal: whyNot(game, move) }]
  })
  return [...spells, ...mixes]
}

type Shelf = 'readyNow' | 'spells' | 'mixes' | 'unknown'

function shelfOf({ refusal, lesson, move }: Recipe): Shelf {
  if (!refusal) return 'readyNow'
  if (lesson) return 'unknown'
  return move.type === 'cast' ? 'spells' : 'mixes'
}

/** A hero with no spell yet sees first what there is to learn, and not a page of mixes that they can't make. */
export function shelvesOf(recipes: Recipe[]): { id: Shelf; list: Recipe[] }[] {
  const knowsOne = recipes.some(({ move, lesson }) => move.type === 'cast' && !lesson)
  const order: Shelf[] = knowsOne
    ? ['readyNow', 'spells', 'mixes', 'unknown']
    : ['readyNow', 'unknown', 'mixes']
  return order
    .map((id) => ({ id, list: recipes.filter((each) => shelfOf(each) === id) }))
    .filter(({ list }) => list.length > 0)
}

/** Who teaches it, or where to find what is short, or whose sack it will draw from. */
export function tipsFor({ vale }: Game, { lesson, needs }: Recipe): Tip[] {
  if (lesson) return [lesson]
  const missing = missingTips(vale, needs)
  if (missing.length > 0) return missing
  return petsDrawnOn(vale, needs).map(({ name, species }) => ({
    text: words('spells.fromSack', { name }),
    picture: SPECIES[species].picture,
    then: 'sack',
  }))
}
