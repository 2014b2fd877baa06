import { PACK_NAMES, type PackItem } from '@/content/pack'
import { toolRefusal, useToolInFight } from '@/services/battle/BattleItems'
import { consumeItem } from '@/services/items/consume'
import { hasTool, holdTool, wearBoots } from '@/services/items/equipment'
import { ITEM_RULES, TOOL_NAMES, type ToolName } from '@/services/items/ItemRules'
import { countInPack } from '@/services/items/pack'
import { answerAmbush, rollAmbush } from '@/services/battle/ambush'
import { closeFight, finishFight, runAway, startFight, tickInFight } from '@/services/battle/fight'
import { takeDevice } from '@/services/battle/sharedDevice'
import { type Condition, conditionOf } from '@/services/hero/condition'
import { LATER_PLACES, meetPlace } from '@/services/hero/introductions'
import { markNewsSeen, newsOf } from '@/services/hero/news'
import { activeHeroes } from '@/services/hero/roster'
import { boardOf, type Card } from '@/services/quests/board'
import { checklistOf, choresLeft } from '@/services/quests/checklist'
import { addPhoto, awaitsPhoto } from '@/services/photos/proof'
import { statusOf } from '@/services/quests/claimFacts'
import { claimQuest, takeBackClaim, tickChore } from '@/services/quests/claims'
import { restInBed } from '@/services/town/Lodging'
import { DEPTHS_HERO_MOVES } from './depthsMoves'
import { FAME_HERO_MOVES } from './fameMoves'
import { MONEY_HERO_MOVES } from './moneyMoves'
import { type MoveRule, rowsIn, rule, type Scene } from './moveRule'
import { POWER_HERO_MOVES } from './powerMoves'
import { TEMPLE_HERO_MOVES } from './templeMoves'
import { VALE_HERO_MOVES } from './valeMoves'

function someone({ state, now, dice }: Scene, suits: (condition: Condition) => unknown = () => true) {
  const hero = dice.prefer(activeHeroes(state), (each) => suits(conditionOf(state, each, now)))
  return { heroId: hero.id, condition: conditionOf(state, hero, now) }
}

const by = (suits?: (condition: Condition) => unknown) => (scene: Scene) => ({
  heroId: someone(scene, suits).heroId,
})

function someCard({ state, now, dice }: Scene, heroId: string): Card {
  return dice.prefer(boardOf(state, heroId, now.day), (card) => card.state === 'open' || card.takenBySibling)
}

function someShare(scene: Scene, suits?: (condition: Condition) => unknown) {
  const { heroId } = someone(scene, suits)
  return { heroId, occurrence: someCard(scene, heroId).occurrence }
}

function someTick({ state, now, dice }: Scene, heroId: string, card: Card) {
  const ticked = dice.chance(85)
  const checklist = checklistOf(state, card, heroId, now.day)
  const { chore } = dice.prefer(checklist, ({ tickedBy }) => (tickedBy.length === 0) === ticked)
  return { heroId, choreId: chore.id, ticked }
}

/** Every action that a hero can take, under its exported name. A new one joins with one entry. */
export const HERO_MOVES = {
  claimQuest: rule(claimQuest, 5, (scene) => someShare(scene)),
  addPhoto: rule(addPhoto, 1, ({ state, now, dice }) => {
    const claim = dice.prefer(rowsIn(state.claim), (each) => awaitsPhoto(state, each, now.day))
    return { heroId: claim.heroId, claimId: claim.id, photo: `${now.day}_${dice.whole(1, 999)}` }
  }),
  takeBackClaim: rule(takeBackClaim, 2, ({ state, now, dice }) => {
    const claim = dice.prefer(rowsIn(state.claim), (each) => statusOf(state, each, now.day) === 'waiting')
    return { heroId: claim.heroId, claimId: claim.id }
  }),
  tickChore: rule(tickChore, 6, (scene) => {
    const { heroId, condition } = someone(scene)
    const card = condition.battle?.card ?? someCard(scene, heroId)
    return { ...someTick(scene, heroId, card), occurrence: card.occurrence }
  }),
  startFight: rule(startFight, 8, (scene) => someShare(scene, ({ battle }) => !battle)),
  tickInFight: rule(tickInFight, 8, (scene) => {
    const { heroId, condition } = someone(scene, ({ battle }) => battle)
    return someTick(scene, heroId, condition.battle?.card ?? someCard(scene, heroId))
  }),
  finishFight: rule(finishFight, 7, (scene) =>
    by(
      ({ hero, battle }) =>
        battle && choresLeft(checklistOf(scene.state, battle.card, hero.id, scene.now.day)) === 0,
    )(scene),
  ),
  runAway: rule(
    runAway,
    3,
    by(({ battle }) => battle),
  ),
  holdTool: rule(holdTool, 3, (scene) => {
    const { heroId } = someone(scene, ({ battle }) => !battle)
    const suits = (name: ToolName) =>
      ITEM_RULES[name].fight && hasTool(scene.state, heroId, name, scene.now.day)
    return { heroId, hand: scene.dice.pick([0, 1] as const), name: scene.dice.prefer(TOOL_NAMES, suits) }
  }),
  wearBoots: rule(wearBoots, 1, (scene) => ({ ...by()(scene), ring: scene.dice.chance(50) })),
  useToolInFight: rule(useToolInFight, 4, (scene) => {
    const { heroId, condition } = someone(scene, ({ battle }) => battle)
    const works = (name: ToolName) => !toolRefusal(scene.state, condition, name, scene.now.day)
    return { heroId, name: scene.dice.prefer(TOOL_NAMES, works) }
  }),
  consumeItem: rule(consumeItem, 2, (scene) => {
    const { heroId } = someone(scene, ({ hp, maxHp }) => hp < maxHp)
    const isThere = (item: PackItem) => countInPack(scene.state, heroId, item, scene.now.day) > 0
    return { heroId, item: scene.dice.prefer(PACK_NAMES, isThere) }
  }),
  closeFight: rule(
    closeFight,
    1,
    by(({ ended }) => ended),
  ),
  rollAmbush: rule(rollAmbush, 6, by()),
  answerAmbush: rule(answerAmbush, 6, (scene) => ({
    ...by(({ hero }) => scene.state.ambush.get(hero.id)?.pending)(scene),
    fight: scene.dice.chance(50),
  })),
  takeDevice: rule(takeDevice, 2, by()),
  restInBed: rule(
    restInBed,
    1,
    by(({ hp }) => hp === 0),
  ),
  markNewsSeen: rule(markNewsSeen, 1, (scene) => {
    const { heroId } = someone(scene)
    const { tidings, newLevel } = newsOf(scene.state, heroId, scene.now.day)
    return { heroId, ids: tidings.map(({ id }) => id), level: newLevel }
  }),
  meetPlace: rule(meetPlace, 1, (scene) => ({ ...by()(scene), place: scene.dice.pick(LATER_PLACES) })),
  ...MONEY_HERO_MOVES,
  ...POWER_HERO_MOVES,
  ...FAME_HERO_MOVES,
  ...TEMPLE_HERO_MOVES,
  ...DEPTHS_HERO_MOVES,
  ...VALE_HERO_MOVES,
} satisfies Record<string, MoveRule>
