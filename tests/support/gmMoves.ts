import type { Repeat } from '@/model/schedule'
import { DAY_PARTS, HERO_CLASSES, MISSES, QUEST_PARTS, SHARINGS, STARS, WEEKDAYS } from '@/model/terms'
import { BEASTS } from '@/content/beasts'
import { addStarters } from '@/services/compendium/library'
import { addDays } from '@/services/calendar/days'
import { endAway, markAway, markSickToday, removeAway } from '@/services/gm/away'
import { type Cell, excuse, markDone, swapTurn, undoExcuses } from '@/services/gm/catchUp'
import { addQuests, archiveBeast, archiveQuest, saveBeast, saveQuest } from '@/services/gm/compendium'
import { PACK_NAMES } from '@/content/pack'
import { TOOL_NAMES } from '@/services/items/ItemRules'
import { giveItem, unlockTool } from '@/services/gm/gear'
import { grant, undoGrant } from '@/services/gm/grants'
import { addHero, archiveHero, editHero, eraseHero } from '@/services/gm/heroes'
import { moveHero } from '@/services/gm/heroOrder'
import { addNote } from '@/services/gm/verdictNotes'
import { setPin, setRecoveryPhrase } from '@/services/gm/secrets'
import { acceptClock, changeCalendar, changeSettings, markClaimsFromTheFuture } from '@/services/gm/settings'
import { approveAll, approveClaim, sendBackClaim, undoVerdicts } from '@/services/gm/verdicts'
import { activeHeroes, allHeroes, isArchived } from '@/services/hero/roster'
import { endTrustedHours } from '@/services/powers/trustedHour'
import { boardOf } from '@/services/quests/board'
import { latestQuest } from '@/services/quests/catalog'
import { statusOf, verdictOn } from '@/services/quests/claimFacts'
import { dutiesOn } from '@/services/quests/duties'
import { aHero, anAway, aQuest, DAILY, type QuestWish, steps, withWish } from './builders'
import { CODE_GM_MOVES } from './codeMoves'
import { CREATOR_MOVES } from './creatorMoves'
import { FAME_GM_MOVES } from './fameMoves'
import { found } from './family'
import { POWER_GM_MOVES } from './gmPowerMoves'
import { IMPORT_MOVES } from './importMoves'
import { PLANNER_MOVES } from './plannerMoves'
import { MONEY_GM_MOVES } from './moneyMoves'
import { type MoveRule, rowsIn, rule, type Scene } from './moveRule'
import { STRAY_MOVES } from './strayMoves'
import { TEMPLE_ACCESS_MOVES } from './templeAccessMoves'
import { VALE_GM_MOVES } from './valeMoves'

const heroId = ({ state, dice }: Scene) => dice.pick(activeHeroes(state)).id
const heroIds = ({ state, dice }: Scene) => dice.some(activeHeroes(state)).map(({ id }) => id)
const reward = ({ dice }: Scene) => ({ xp: dice.whole(0, 90), gp: dice.whole(0, 9), ap: dice.whole(0, 9) })
const nearDay = ({ now, dice }: Scene, back: number, ahead = 0) => addDays(now.day, dice.whole(-back, ahead))
const quest = ({ state, dice }: Scene) => found(latestQuest(state, dice.pick(rowsIn(state.quest)).questId))

function waitingClaimId({ state, now, dice }: Scene): string {
  return dice.prefer(rowsIn(state.claim), (claim) => statusOf(state, claim, now.day) === 'waiting').id
}

const RULES = [
  'FREQ=DAILY',
  'FREQ=DAILY;INTERVAL=2;BYDAY=MO,TU,WE,TH,FR;COUNT=6',
  'FREQ=WEEKLY;BYDAY=MO,WE,FR,SA;BYSETPOS=1,-2;WKST=SU',
  'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30',
]

function repeat(scene: Scene): Repeat {
  const { dice } = scene
  return dice.pick<Repeat>([
    DAILY,
    { kind: 'once', dated: dice.chance(50) },
    { kind: 'days', every: dice.whole(2, 4) },
    { kind: 'weekdays', weekdays: dice.some(WEEKDAYS), every: dice.whole(1, 2) },
    { kind: 'month-day', date: dice.whole(1, 31), every: 1 },
    { kind: 'month-weekday', nth: dice.pick([1, 3, -1] as const), weekday: dice.pick(WEEKDAYS), every: 1 },
    { kind: 'yearly', month: dice.whole(9, 10), date: dice.whole(1, 30) },
    { kind: 'after-done', days: dice.whole(1, 4) },
    { kind: 'per-week', times: dice.whole(1, 7) },
    { kind: 'bounty', perDay: dice.whole(1, 3) },
    { kind: 'rrule', rule: dice.pick(RULES), except: [nearDay(scene, 1, 3)], also: [nearDay(scene, 1, 3)] },
  ])
}

function questWishes(scene: Scene): QuestWish[] {
  const { dice } = scene
  const end = dice.chance(20) ? addDays(scene.now.day, dice.whole(2, 9)) : null
  return [
    { reward: reward(scene), stars: dice.pick(STARS) },
    { repeat: repeat(scene), start: nearDay(scene, 3, 2), end, count: dice.chance(20) ? 3 : null },
    { heroIds: heroIds(scene) },
    { sharing: dice.pick(SHARINGS) },
    { chores: steps(dice.whole(1, 3)), part: dice.pick(QUEST_PARTS) },
    { miss: dice.pick(MISSES), needsApproval: dice.chance(60), needsPhoto: dice.chance(30) },
  ]
}

function cell(scene: Scene): Cell {
  const at = { heroId: heroId(scene), day: nearDay(scene, 3) }
  return { ...at, occurrence: scene.dice.pick(dutiesOn(scene.state, at.heroId, at.day)).occurrence }
}

const cells = (scene: Scene) => ({ cells: Array.from({ length: scene.dice.whole(1, 2) }, () => cell(scene)) })
const awayId = ({ state, dice }: Scene) => ({ awayId: dice.pick(rowsIn(state.away)).id })

/** Every action of the Game Master's, under its exported name. A new one joins with one entry. */
export const GM_MOVES = {
  approveClaim: rule(approveClaim, 30, (scene) => ({
    claimId: waitingClaimId(scene),
    reward: scene.dice.chance(25) ? reward(scene) : undefined,
  })),
  approveAll: rule(approveAll, 8, ({ state }) => ({ claimIds: rowsIn(state.claim).map(({ id }) => id) })),
  sendBackClaim: rule(sendBackClaim, 16, (scene) => ({ claimId: waitingClaimId(scene), note: 'Once more' })),
  undoVerdicts: rule(undoVerdicts, 14, ({ state, dice }) => ({
    claimIds: [dice.prefer(rowsIn(state.claim), (claim) => verdictOn(state, claim)).id],
  })),
  addNote: rule(addNote, 1, ({ state, dice }) => ({
    claimId: dice.pick(rowsIn(state.verdict)).id,
    note: 'Bravo',
  })),
  grant: rule(grant, 8, (scene) => ({
    heroId: heroId(scene),
    direction: scene.dice.pick(['give', 'take'] as const),
    reward: reward(scene),
    reason: 'Because',
  })),
  unlockTool: rule(unlockTool, 3, (scene) => ({
    heroId: heroId(scene),
    name: scene.dice.pick(TOOL_NAMES),
    unlocked: scene.dice.chance(80),
  })),
  giveItem: rule(giveItem, 4, (scene) => ({
    heroId: heroId(scene),
    item: scene.dice.pick(PACK_NAMES),
    count: scene.dice.whole(1, 3),
  })),
  undoGrant: rule(undoGrant, 3, ({ state, dice }) => ({ grantId: dice.pick(rowsIn(state.grant)).id })),
  markDone: rule(markDone, 8, cells),
  excuse: rule(excuse, 6, cells),
  undoExcuses: rule(undoExcuses, 3, ({ state, dice }) => ({ shares: [dice.pick(rowsIn(state.excuse))] })),
  swapTurn: rule(swapTurn, 4, (scene) => {
    const fromHeroId = heroId(scene)
    const board = boardOf(scene.state, fromHeroId, scene.now.day)
    const { occurrence } = scene.dice.prefer(board, (card) => card.quest.sharing === 'turns')
    return { occurrence, fromHeroId, heroId: heroId(scene) }
  }),
  markAway: rule(markAway, 3, (scene) => {
    const { dice } = scene
    const from = nearDay(scene, 4, 2)
    return anAway(from, addDays(from, dice.whole(0, 3)), {
      heroIds: dice.chance(20) ? null : heroIds(scene),
      parts: dice.chance(70) ? [...DAY_PARTS] : dice.some(DAY_PARTS),
      pattern: dice.chance(20) ? { weekdays: dice.some(WEEKDAYS), everyWeeks: dice.whole(1, 2) } : null,
    })
  }),
  markSickToday: rule(markSickToday, 2, (scene) => ({ heroId: heroId(scene), label: 'Sick' })),
  endAway: rule(endAway, 2, awayId),
  removeAway: rule(removeAway, 2, awayId),
  saveQuest: rule(saveQuest, 10, (scene) => {
    const old = quest(scene)
    return { questId: old.questId, plan: withWish(old, scene.dice.pick(questWishes(scene))) }
  }),
  addQuests: rule(addQuests, 3, (scene) => ({
    plans: [questWishes(scene).reduce(withWish, aQuest({ title: `Quest ${scene.dice.whole(1, 999)}` }))],
  })),
  addStarters: rule(addStarters, 1, (scene) => ({
    plans: [aQuest({ title: scene.dice.pick(['Dishes', 'Piano', 'Socks']) })],
    heroIds: heroIds(scene),
  })),
  archiveQuest: rule(archiveQuest, 3, (scene) => {
    const { questId, archived } = quest(scene)
    return { questId, archived: !archived }
  }),
  saveBeast: rule(saveBeast, 1, ({ dice }) => ({ name: 'Grub', look: dice.pick(Object.values(BEASTS)) })),
  archiveBeast: rule(archiveBeast, 1, ({ state, dice }) => {
    const { id, archived } = dice.pick(rowsIn(state.beast))
    return { beastId: id, archived: !archived }
  }),
  addHero: rule(addHero, 1, ({ dice }) => ({ plan: aHero({ name: `Hero ${dice.whole(1, 999)}` }) })),
  editHero: rule(editHero, 2, ({ state, dice }) => {
    const { id, name } = dice.pick(allHeroes(state))
    const [heroClass, calm] = [dice.pick(HERO_CLASSES), dice.chance(30)]
    return { heroId: id, plan: aHero({ name, heroClass, calm, little: dice.chance(30) }) }
  }),
  moveHero: rule(moveHero, 1, (scene) => ({ heroId: heroId(scene), by: scene.dice.pick([-1, 1] as const) })),
  archiveHero: rule(archiveHero, 3, ({ state, dice }) => {
    const hero = dice.prefer(allHeroes(state), isArchived)
    return { heroId: hero.id, archived: !isArchived(hero) }
  }),
  eraseHero: rule(eraseHero, 1, ({ state, dice }) => ({
    heroId: dice.prefer(allHeroes(state), isArchived).id,
  })),
  changeSettings: rule(changeSettings, 1, ({ dice }) => ({
    ambushes: dice.chance(70),
    trustedHour: dice.chance(80),
    playMinutes: dice.pick([null, 30, 120]),
    openBoard: dice.chance(50),
    choresFirst: dice.chance(30),
  })),
  changeCalendar: rule(changeCalendar, 1, ({ dice }) => ({
    zone: dice.pick(['Europe/Berlin', 'America/New_York', 'Pacific/Auckland']),
    dayStartHour: dice.pick([0, 4]),
    weekStart: dice.pick([1, 7] as const),
  })),
  setPin: rule(setPin, 1, ({ dice }) => ({ pin: String(dice.whole(1000, 999_999)) })),
  setRecoveryPhrase: rule(setRecoveryPhrase, 1, ({ dice }) => ({ phrase: `otter ${dice.whole(1, 999)}` })),
  markClaimsFromTheFuture: rule(markClaimsFromTheFuture, 1, () => null),
  endTrustedHours: rule(endTrustedHours, 1, ({ now }) => ({ seenAt: now.at })),
  acceptClock: rule(acceptClock, 1, () => null),
  ...MONEY_GM_MOVES,
  ...POWER_GM_MOVES,
  ...FAME_GM_MOVES,
  ...CODE_GM_MOVES,
  ...STRAY_MOVES,
  ...IMPORT_MOVES,
  ...PLANNER_MOVES,
  ...CREATOR_MOVES,
  ...TEMPLE_ACCESS_MOVES,
  ...VALE_GM_MOVES,
} satisfies Record<string, MoveRule>
