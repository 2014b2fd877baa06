import { documentOf } from '@/model/documents'
import { rowsOf } from '@/model/state'
import { presetPlan } from '@/services/compendium/powerLibrary'
import { giveItem, unlockTool } from '@/services/gm/gear'
import { savePower } from '@/services/gm/powers'
import { holdTool } from '@/services/items/equipment'
import { groupBy } from '@/services/lists'
import { writeBackup } from '@/storage/backup'
import { aQuest } from './builders'
import { aFamily } from './family'
import { SPELL_FIGHT } from './spellFight'

/** A backup file's text. Ada is a new Mage who holds the Ice Wand, and owns the Fire Wand, a potion and Stop. */
export function spellFightBackup(): string {
  const { at, quest, wand, notHeld } = SPELL_FIGHT
  const heroId = 'ada'
  const family = aFamily({ heroes: { ada: { heroClass: 'mage' } }, quests: [aQuest({ title: quest })] })
  for (const { name } of [wand, notHeld]) family.must(unlockTool, { heroId, name, unlocked: true })
  family.must(holdTool, { heroId, hand: 0, name: wand.name })
  family.must(giveItem, { heroId, item: 'Health Potion', count: 1 })
  family.must(savePower, { plan: presetPlan('stop', [heroId], () => 'Stop') })
  return writeBackup(Object.fromEntries(groupBy(rowsOf(family.state), documentOf)), at).join('')
}
