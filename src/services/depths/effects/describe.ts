import type { Effect } from '@/content/depths/effectSchema'
import { creatureKey, itemKey, nameAt, spiritKey } from '@/content/depths/wordKeys'
import type { Line } from '@/model/line'
import type { BoostStat } from '@/model/depths/terms'
import { QUIET } from '../explore/checks'
import { conditionName } from '../explore/conditions'
import { exploreKey, word } from '../explore/log'
import { line } from '../../lines'

type Describe<E> = (effect: E) => Line

const does = (key: string, args?: Line['args']): Line => line(exploreKey(`does.${key}`), args)

export const boostWords = (stat: BoostStat, amount: number): Record<'stat' | 'amount', string> => ({
  stat: word(`stats.${stat}`),
  amount: amount < 0 ? `−${-amount}` : `+${amount}`,
})

const DESCRIBE: { [Kind in Effect['do']]: Describe<Extract<Effect, { do: Kind }>> } = {
  heal: ({ amount }) => does('heal', { n: amount }),
  hurt: ({ amount }) => does('hurt', { n: amount }),
  silver: ({ amount }) => does('silver', { n: amount }),
  'lose-silver': ({ amount }) => does('loseSilver', { n: amount }),
  renown: ({ amount }) => does('renown', { n: amount }),
  item: ({ item, count = 1 }) => does('item', { item: nameAt(itemKey(item)), n: count }),
  'lose-item': ({ item }) => does('loseItem', { item: nameAt(itemKey(item)) }),
  treasure: ({ table }) => does('treasure', { table: word(`treasures.${table}`) }),
  catch: ({ condition }) => does('catch', { condition: conditionName(condition) }),
  cure: ({ condition }) => does('cure', { condition: conditionName(condition) }),
  boost: ({ stat, amount, lasts }) => does(`boost.${lasts}`, boostWords(stat, amount)),
  favour: ({ spirit, amount }) => does('favour', { spirit: nameAt(spiritKey(spirit)), n: amount }),
  rescue: () => does('rescue'),
  'open-exits': () => does('openExits'),
  shaft: () => does('shaft'),
  fight: ({ foes }) => does('fight', { n: foes.length, foe: nameAt(creatureKey(foes[0] ?? '')) }),
  patrol: () => does('patrol'),
  noise: () => does('noise', { atLeast: QUIET }),
  'hit-foe': ({ amount, all }) => does(all ? 'hitAll' : 'hitFoe', { n: amount }),
  'heal-foe': ({ amount }) => does('healFoe', { n: amount }),
  'daze-foe': ({ attacks, all }) => does(all ? 'dazeAll' : 'dazeFoe', { n: attacks }),
}

/** A few words for each, such as "+3 stamina". */
export const describeEffects = (effects: readonly Effect[]): Line[] =>
  effects.map((effect) => (DESCRIBE[effect.do] as Describe<Effect>)(effect))
