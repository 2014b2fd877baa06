import FACES from '@/content/demoFaces.json'
import type { Saved } from '@/model/rows'
import { applyChanges, type Change, emptyState, rowsOf } from '@/model/state'
import { type Day, QUEST_PARTS } from '@/model/terms'
import { addDays, daysFrom } from '@/services/calendar/days'
import { markAway } from '@/services/gm/away'
import { giveVerdict } from '@/services/gm/verdicts'
import { TOP_LEVEL } from '@/services/hero/levels'
import { put } from '@/services/outcome'
import { nextClaim } from '@/services/quests/claims'
import { writeBackup } from '@/storage/backup'
import { fileRows } from '@/storage/generations'
import { anAway, aQuest, EVERYONE } from '../support/builders'
import { aFamily, type TestFamily } from '../support/family'

const TITLES = Array.from({ length: 12 }, (_, index) => `Quest ${index + 1}`)

/** Three heroes, who each have the same twelve daily quests. */
function foundedOn(start: Day): TestFamily {
  const quests = TITLES.map((title, index) =>
    aQuest({ title, start, heroIds: EVERYONE, part: QUEST_PARTS[index % QUEST_PARTS.length] }),
  )
  const heroes = { ada: { face: FACES.fox }, ben: { face: FACES.owl }, cy: { face: FACES.fox } }
  return aFamily({ at: start, zone: 'UTC', heroes, quests })
}

/** Daily quests don't depend on earlier claims, so a day can be played without the days before it. */
function claimedAndApproved(family: TestFamily): Change[] {
  const { state, now } = family
  return EVERYONE.flatMap((heroId) =>
    family.board(heroId).flatMap(({ quest, occurrence }) => {
      const claim = nextClaim(state, quest, { heroId, occurrence }, now)
      return [put(claim), giveVerdict(claim, 'approved', now)]
    }),
  )
}

function backupOf(family: TestFamily, history: Saved[] = []) {
  const text = writeBackup(fileRows([...rowsOf(family.state), ...history]), family.at).join('')
  return { text, claims: history.filter(({ kind }) => kind === 'claim').length }
}

export const newFamily = (today: Day) => backupOf(foundedOn(today))

/** Every quest is edited once a year, and the family is away for five days in every 61. */
export function tenYearFamily(today: Day) {
  const days = daysFrom(addDays(today, -3653), addDays(today, -1))
  const family = foundedOn(days[0]!)
  const history = days.flatMap((day, index) => {
    family.goTo(day)
    if (index % 61 === 30) family.must(markAway, anAway(day, addDays(day, 4), { heroIds: null }))
    if (index % 365 === 200) for (const title of TITLES) family.edit({ notes: `Since ${day}` }, title)
    return rowsOf(applyChanges(emptyState(), claimedAndApproved(family), family.device))
  })
  const seen = EVERYONE.map((id) =>
    put({ kind: 'seen', id, heroId: id, upTo: family.at, ids: [], level: TOP_LEVEL }),
  )
  family.state = applyChanges(family.state, seen, family.device)
  return backupOf(family, history)
}
