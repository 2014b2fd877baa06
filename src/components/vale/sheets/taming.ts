import { SPELLS } from '@/content/vale/spells'
import type { SpellId } from '@/model/vale/terms'
import { charmLeftMs, type Game } from '@/services/vale/game'
import type { Temper } from '@/services/vale/stroll/animals'
import { lessonTip, missingTips, type Tip } from './tips'
import { words } from './words'

/** How to come by a spell, or by what it needs. */
const towards = ({ vale }: Game, spell: SpellId): Tip[] =>
  vale.spells.includes(spell) ? missingTips(vale, SPELLS[spell].needs) : [lessonTip(spell)]

const tip = (key: string, picture: string, then: string): Tip => ({
  text: words(`animal.${key}`),
  picture,
  then,
})

/** The charm that would bring the animal within reach, unless it is working already. */
export function charmFor({ vale, moment }: Game, temper: Temper): SpellId | null {
  if (temper === 'hiding') return 'invisibility'
  return temper === 'too-quick' && charmLeftMs(vale, 'snailImmunity', moment.at) === 0
    ? 'snailImmunity'
    : null
}

/** All that stands between the hero and a new pet. `animal` is its picture. */
export function helpFor(game: Game, temper: Temper, animal: string): Tip[] {
  const charm = charmFor(game, temper)
  const tips: Tip[] = []
  if (temper === 'hiding') tips.push(tip('invisibility', SPELLS.invisibility.picture, animal))
  if (temper === 'too-quick') tips.push(tip('snail', 'snail', animal))
  if (charm === 'snailImmunity') tips.push(tip('immunity', 'magic-wand', 'snail'))
  if (charm) tips.push(...towards(game, charm))
  if (!game.vale.spells.includes('tame')) tips.push(tip('tame', SPELLS.tame.picture, animal))
  return [...tips, ...towards(game, 'tame')]
}
