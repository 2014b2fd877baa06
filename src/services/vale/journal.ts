import type { PictureId } from '@/content/pictures'
import { AREA_PICTURES } from '@/content/vale/atlas'
import { ELEMENT_IDS, ELEMENTS } from '@/content/vale/elements'
import { SPELLS } from '@/content/vale/spells'
import { SCRIPTS, type Talker } from '@/content/vale/talks/scripts'
import type { AreaId, SpellId } from '@/model/vale/terms'
import { charmLeftMs, type Game, hasGoggles, isUsedOn, markOf } from './game'
import { doorstepCount } from './goods/doorstep'
import { firstOf, hint, type Suggestion, towards, towardsElement } from './goods/hints'
import { pickedKey } from './goods/patches'
import { spellName } from './goods/spells'
import { whereIsParcel } from './home/parcels'
import { carrotsToGo } from './people/facts'
import { headingOf, isAtWork } from './people/folk'
import { personName, usualArea } from './people/presence'
import { keptPets, spareSacks, whyNoMorePets } from './pets/pets'

export type { Suggestion }

const MOST_SUGGESTIONS = 3

/** Null once it is done, and whenever nothing can be done about it now. */
type Step = (game: Game) => Suggestion | null

const until =
  (mark: string, step: Step): Step =>
  (game) =>
    markOf(game.vale, mark) > 0 ? null : step(game)

function whereIs(person: Talker, { moment }: Game): AreaId | null {
  if (person === 'pip' || person === 'moss' || person === 'wren' || isAtWork(person, moment))
    return usualArea(person)
  return person === 'carpenter' && !headingOf(person, moment) ? 'home' : null
}

const see =
  (person: Talker, id: string, picture: PictureId, args = {}): Step =>
  (game) => {
    const area = whereIs(person, game)
    return area && hint(`${id}/${person}`, picture, area, { ...args, person: personName(person) })
  }

const toCast = (game: Game, spell: SpellId, then: Suggestion): Suggestion | null =>
  game.vale.spells.includes(spell) ? towards(game, SPELLS[spell].needs, spellName(spell), then) : null

const casting = (spell: SpellId): Step =>
  until(`cast/${spell}`, (game) => {
    if (['makeLife', 'makeFrog', 'tame'].includes(spell) && whyNoMorePets(game.vale)) return null
    const { picture } = SPELLS[spell]
    const then =
      spell === 'tame'
        ? hint('tame', picture, 'badlands')
        : hint(`cast/${spell}`, picture, undefined, { name: spellName(spell) })
    return toCast(game, spell, then)
  })

const lesson =
  (person: Talker, spell: SpellId): Step =>
  (game) =>
    game.vale.spells.includes(spell)
      ? null
      : see(person, 'learn', SPELLS[spell].picture, { name: spellName(spell) })(game)

const errand =
  (person: 'carpenter' | 'smith', picture: PictureId): Step =>
  (game) => {
    const stage = markOf(game.vale, `errand/${person}`)
    if (stage === 0) return see(person, 'errand', picture)(game)
    const needs = SCRIPTS[person].topics.find(({ id }) => id === 'deliver')?.needs ?? {}
    return stage > 1 ? null : towards(game, needs, personName(person), see(person, 'deliver', picture)(game))
  }

const goggles: Step = (game) => {
  if (hasGoggles(game.vale)) return null
  if (!markOf(game.vale, 'goggles/asked')) return see('goggleMaker', 'sight', 'goggles')(game)
  const n = carrotsToGo(game.vale)
  if (n === 0) return see('goggleMaker', 'eaten', 'goggles')(game)
  return towards(
    game,
    { carrot: 1 },
    '@valeGoods.journal.goals.eyes',
    hint('carrots', 'carrot', undefined, { n }),
  )
}

/** The throne and the Tiny Berries lie behind the same gap. */
const secret: Step = (game) => {
  const { vale, moment } = game
  const wantsBerry =
    !vale.met.includes('tinyBerry') && !isUsedOn(vale, pickedKey('ruin', 'tinyBerry'), moment.day)
  if (!wantsBerry && vale.pieces.some(({ piece }) => piece === 'fairyThrone')) return null
  if (charmLeftMs(vale, 'shrink', moment.at) > 0) return hint('creep', ELEMENTS.tinyBerry.picture, 'ruin')
  return toCast(game, 'shrink', hint('secret', 'mouse', 'ruin'))
}

/** In the order that a new hero meets them. */
const STEPS: Step[] = [
  until('gathered', () => hint('gather', 'mud', 'village')),
  lesson('guide', 'makeLife'),
  casting('makeLife'),
  (game) => (doorstepCount(game) > 0 ? hint('doorstep', 'basket', 'home') : null),
  (game) =>
    firstOf(game.creations, (creation) => {
      const area = whereIsParcel(game, creation)
      return area && hint('parcel', 'wrapped-gift', area)
    }),
  errand('carpenter', 'wood'),
  until('placed', ({ vale }) => (vale.pieces.length > 0 ? hint('place', 'couch-and-lamp', 'home') : null)),
  lesson('pondWitch', 'makeFrog'),
  casting('makeFrog'),
  until('visited/market', ({ moment }) =>
    moment.isNight ? hint('market', AREA_PICTURES.market, 'market') : null,
  ),
  lesson('ranger', 'tame'),
  casting('tame'),
  lesson('smith', 'sack'),
  casting('sack'),
  ({ vale }) =>
    spareSacks(vale) > 0 && keptPets(vale).some(({ sack }) => !sack) ? hint('fitSack', 'sack') : null,
  goggles,
  ({ vale }) => (vale.spells.includes('invisibility') ? null : hint('mist', 'fog', 'pass')),
  casting('invisibility'),
  until('tag', () => hint('tag', 'person-running', 'village')),
  lesson('pip', 'snailImmunity'),
  casting('snailImmunity'),
  lesson('scholar', 'shrink'),
  secret,
  until('talked/petKeeper', see('petKeeper', 'petStall', 'paw-prints')),
  until('talked/curator', see('curator', 'marvels', 'crystal-ball')),
  lesson('carpenter', 'table'),
  casting('table'),
  casting('chair'),
  casting('chest'),
  errand('smith', 'ore'),
  casting('bomb'),
  casting('goggles'),
  (game) =>
    firstOf(
      ELEMENT_IDS.filter((id) => !game.vale.met.includes(id)),
      (id) => towardsElement(game, id, '@valeGoods.journal.goals.collection'),
    ),
  // These are never done, so the journal is never empty.
  () => hint('draw', 'artist-palette', 'home'),
  () => hint('tag', 'person-running', 'village'),
  () => hint('wander', 'world-map', 'village'),
]

/** What to try next. Each can be done now. */
export function suggestions(game: Game): Suggestion[] {
  const found: Suggestion[] = []
  for (const step of STEPS) {
    const next = step(game)
    if (next && !found.some(({ id }) => id === next.id)) found.push(next)
    if (found.length === MOST_SUGGESTIONS) break
  }
  return found
}
