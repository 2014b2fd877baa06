import { documentOf } from '@/model/documents'
import { rowsOf } from '@/model/state'
import { addDays, daysFrom } from '@/services/calendar/days'
import { addQuests } from '@/services/gm/compendium'
import { giveItem } from '@/services/gm/gear'
import { grant } from '@/services/gm/grants'
import { addHero } from '@/services/gm/heroes'
import { changeSettings } from '@/services/gm/settings'
import { admitHero } from '@/services/gm/templeAccess'
import { markNewsSeen, newsOf } from '@/services/hero/news'
import { groupBy } from '@/services/lists'
import { statusOf } from '@/services/quests/claimFacts'
import { writeBackup } from '@/storage/backup'
import { aHero, aQuest, EVERYONE, mixedQuests, MONDAY } from '../support/builders'
import { goDelving } from '../support/delving'
import { aFamily, instantIn } from '../support/family'
import { furnish } from '../support/furnish'
import { stockTreat } from '../support/gold'

const TODAY = '2026-11-18'
export const START = instantIn('Europe/Berlin', `${TODAY} 09:00`)
export const TEMPLES = ['wind', 'earth', 'water', 'fire']

function play(): string {
  const heroes = { ben: { heroClass: 'mage' }, cy: { age: 5, little: true } } as const
  const family = furnish(aFamily({ heroes, quests: mixedQuests() }))
  family.must(changeSettings, { playMinutes: null })
  stockTreat(family, { title: 'Story', price: 2 })
  for (const heroId of ['ada', 'ben']) {
    const reward = { xp: 3000, gp: 900, ap: 100 }
    family.must(grant, { heroId, direction: 'give', reward, reason: 'Birthday' })
    family.must(giveItem, { heroId, item: 'Bomb', count: 5 })
    for (const templeId of TEMPLES) family.must(admitHero, { heroId, templeId, admitted: true })
  }
  const yesterday = addDays(TODAY, -1)
  const days = [...daysFrom(MONDAY, yesterday).filter((_, index) => index % 9 === 0), yesterday]
  for (const day of days)
    for (const heroId of EVERYONE)
      for (const id of family.claimOn([day], heroId))
        if (day < yesterday && statusOf(family.state, family.state.claim.get(id)!, day) === 'waiting')
          family.approve(id)
  for (const heroId of EVERYONE) {
    const { tidings, newLevel } = newsOf(family.state, heroId, family.today)
    family.must(markNewsSeen, { heroId, ids: tidings.map(({ id }) => id), level: newLevel })
  }
  goDelving(family)
  family.must(addHero, { id: 'di', plan: aHero({ name: 'Di' }) })
  family.must(addQuests, { plans: [aQuest({ title: 'Table', heroIds: ['di'], start: TODAY })] })
  return writeBackup(Object.fromEntries(groupBy(rowsOf(family.state), documentOf)), family.at).join('')
}

let backup: string | undefined

/**
 * Three heroes with every kind of quest, two closed months, claims that wait, and the means to play every part.
 * A fourth, Di, has only the daily "Table", and is kept for steps that aren't random.
 */
export const familyBackup = (): string => (backup ??= play())
