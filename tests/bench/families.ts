import FACES from '@/content/demoFaces.json'
import type { Saved } from '@/model/rows'
import type { Repeat } from '@/model/schedule'
import { applyChanges, type Change, emptyState, rowsOf } from '@/model/state'
import { type Day, QUEST_PARTS, WEEKDAYS } from '@/model/terms'
import { addDays, daysFrom } from '@/services/calendar/days'
import { weekOf } from '@/services/calendar/familyCalendar'
import { markAway } from '@/services/gm/away'
import { addQuests } from '@/services/gm/compendium'
import { addHero } from '@/services/gm/heroes'
import { changeSettings } from '@/services/gm/settings'
import { answerOrder } from '@/services/gm/stall'
import { giveVerdict } from '@/services/gm/verdicts'
import { TOP_LEVEL } from '@/services/hero/levels'
import { put } from '@/services/outcome'
import { allPowers } from '@/services/powers/catalog'
import { nextClaim } from '@/services/quests/claims'
import { weekId } from '@/services/town/paydays'
import { allTreats } from '@/services/town/treats'
import { writeBackup } from '@/storage/backup'
import { fileRows } from '@/storage/generations'
import { aHero, anAway, aQuest, DAILY, EVERYONE, weekly } from '../support/builders'
import { aFamily, found, type TestFamily } from '../support/family'
import { agreeTerms, stockTreat } from '../support/gold'
import { givePower } from '../support/powerBuilders'

/** Its clocks show UTC, but it is looked up as any family's zone is. */
const ZONE = 'Atlantic/Reykjavik'
const TITLES = Array.from({ length: 12 }, (_, index) => `Quest ${index + 1}`)

/** Three heroes, who each have the same twelve daily quests, save a share of their pay, and have a Power. */
function foundedOn(start: Day): TestFamily {
  const quests = TITLES.map((title, index) =>
    aQuest({ title, start, heroIds: EVERYONE, part: QUEST_PARTS[index % QUEST_PARTS.length] }),
  )
  const heroes = { ada: { face: FACES.fox }, ben: { face: FACES.owl }, cy: { face: FACES.fox } }
  const family = aFamily({ at: start, zone: ZONE, heroes, quests })
  for (const heroId of EVERYONE) agreeTerms(family, { share: 10, allowance: 20 }, heroId)
  stockTreat(family, { price: 100, perWeek: 1 })
  givePower(family, { frequency: 'weekly', heroIds: EVERYONE })
  return family
}

/** Five more heroes, and 288 more quests among all eight: each hero has a daily one, 12 weekly and 23 monthly. */
export function largeOn(start: Day): TestFamily {
  const family = foundedOn(start)
  for (const name of ['Di', 'Ed', 'Flo', 'Gus', 'Hal'])
    family.must(addHero, { plan: aHero({ name, face: FACES.owl }) })
  for (const heroId of family.state.hero.keys()) {
    for (let index = 0; index < 36; index++) {
      const repeat: Repeat =
        index === 0
          ? DAILY
          : index <= 12
            ? weekly(WEEKDAYS[index % 7]!)
            : { kind: 'month-day', date: index - 10, every: 1 }
      family.must(addQuests, {
        plans: [aQuest({ title: `Job ${index} of ${heroId}`, start, repeat, heroIds: [heroId] })],
      })
    }
  }
  return family
}

/** Quests that lapse don't depend on earlier claims, so a day can be played without the days before it. */
function claimedAndApproved(family: TestFamily): Change[] {
  const { state, now } = family
  return [...state.hero.keys()].flatMap((heroId) =>
    family.board(heroId).flatMap(({ quest, occurrence }) => {
      if (occurrence.day !== now.day) return []
      const claim = nextClaim(state, quest, { heroId, occurrence }, now)
      return [put(claim), giveVerdict(claim, 'approved', now)]
    }),
  )
}

/** Each hero has a payday, buys a reward that is handed over, and casts a Power whose note is read. */
function weeklyDealings({ state, now, context }: TestFamily): Change[] {
  const week = weekOf(state, now.day)
  const treat = found(allTreats(state)[0])
  const { powerId, id: revision } = found(allPowers(state)[0])
  return EVERYONE.flatMap((heroId) => {
    const own = { heroId, ...now }
    const purchase = {
      kind: 'purchase',
      id: `${heroId}/${now.day}/${context.newId()}`,
      ware: 'treat',
      cites: treat.id,
      ...own,
    } as const
    const id = `${heroId}/${powerId}/${now.day}`
    return [
      put({ kind: 'payday', id: weekId(heroId, week), week, allowance: 20, share: 10, interest: 0, ...own }),
      put(purchase),
      answerOrder(purchase, 'handed-over', '', now),
      put({ kind: 'cast', id, powerId, revision, occurrence: null, ...own }),
      put({ kind: 'noted', id, castDay: now.day, ...own }),
    ]
  })
}

function backupOf(family: TestFamily, history: Saved[] = []) {
  const documents = fileRows([...rowsOf(family.state), ...history])
  const text = writeBackup(documents, family.at).join('')
  return { documents, text, claims: history.filter(({ kind }) => kind === 'claim').length }
}

export const newFamily = (today: Day) => backupOf(foundedOn(today))

/** Ada has one quest left. All the others of the day wait for a verdict, and she may play for ever. */
export function busyFamily(today: Day) {
  const family = foundedOn(today)
  family.must(changeSettings, { playMinutes: null, ambushes: false })
  const claims = claimedAndApproved(family).filter(({ row }) => row.kind === 'claim')
  family.state = applyChanges(family.state, claims.slice(1), family.device)
  return backupOf(family)
}

/** Nothing keeps Ada from the Vale, where she runs, and three pets follow her. */
export function valeFamily(today: Day) {
  const family = foundedOn(today)
  family.must(changeSettings, { choresFirst: false, playMinutes: null })
  const pet = {
    kind: 'valePet',
    heroId: 'ada',
    name: 'Pet',
    since: family.at,
    place: 'following',
    hasSack: true,
    price: null,
  } as const
  const changes = [
    ...['familiar', 'frog', 'llama'].map((species) => put({ ...pet, id: `ada/${species}`, species })),
    put({ kind: 'unlock', id: 'ada/Pegasus Boots', heroId: 'ada', tool: 'Pegasus Boots', at: family.at }),
  ]
  family.state = applyChanges(family.state, changes, family.device)
  return backupOf(family)
}

/** Every quest is edited once a year, and the family is away for five days in every 61. */
export function familyAged(dayCount: number, today: Day, founding = foundedOn) {
  const days = daysFrom(addDays(today, -dayCount), addDays(today, -1))
  const family = founding(days[0]!)
  const history = days.flatMap((day, index) => {
    family.goTo(day)
    if (index % 61 === 30) family.must(markAway, anAway(day, addDays(day, 4), { heroIds: null }))
    if (index % 365 === 200) for (const title of TITLES) family.edit({ notes: `Since ${day}` }, title)
    const changes = [...claimedAndApproved(family), ...(index % 7 === 0 ? weeklyDealings(family) : [])]
    return rowsOf(applyChanges(emptyState(), changes, family.device))
  })
  const seen = [...family.state.hero.keys()].map((id) =>
    put({ kind: 'seen', id, heroId: id, upTo: family.at, ids: [], level: TOP_LEVEL }),
  )
  family.state = applyChanges(family.state, seen, family.device)
  return backupOf(family, history)
}

export const tenYearFamily = (today: Day) => familyAged(3653, today)

export const largeFamily = (today: Day) => familyAged(3653, today, largeOn)
