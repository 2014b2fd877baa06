import { PACK_NAMES } from '@/content/pack'
import { BOARD_EFFECTS } from '@/model/terms'
import { giveItem, unlockTool } from '@/services/gm/gear'
import { changeSettings } from '@/services/gm/settings'
import { TOOL_NAMES } from '@/services/items/ItemRules'
import { EVERYONE } from './builders'
import type { TestFamily } from './family'
import { agreeTerms, giveGold, stockTreat } from './gold'
import { givePower } from './powerBuilders'
import { EVERY_ROOM, giveTemple } from './temples'
import { furnishVale } from './valeMoves'

/** What `furnish` gives each of Ada and Ben. */
export const FIRST_GOLD = 40

/** Two of the three get every tool, a full pack, the Vale's spells and some gold, so that random play reaches what those can do. */
export function furnish(family: TestFamily): TestFamily {
  for (const heroId of ['ada', 'ben']) {
    for (const name of TOOL_NAMES) family.must(unlockTool, { heroId, name, unlocked: true })
    for (const item of PACK_NAMES) family.must(giveItem, { heroId, item, count: 1 })
    giveGold(family, FIRST_GOLD, heroId)
    furnishVale(family, heroId)
  }
  agreeTerms(family, { share: 30, allowance: 5, interest: 10, rate: { gp: 1, minor: 5, currency: 'EUR' } })
  stockTreat(family, { price: 3, stock: 6, perWeek: 2 })
  family.must(changeSettings, { trustedHour: true, choresFirst: false })
  for (const boardEffect of BOARD_EFFECTS)
    givePower(family, { name: boardEffect, boardEffect, heroIds: EVERYONE })
  for (const battleEffect of ['heal', 'time-stop'])
    givePower(family, { name: battleEffect, battleEffect, frequency: 'fight', heroIds: EVERYONE })
  giveTemple(family, EVERY_ROOM)
  return family
}
