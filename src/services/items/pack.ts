import { PACK_NAMES, type PackItem } from '@/content/pack'
import type { Change, FamilyState } from '@/model/state'
import type { Day } from '@/model/terms'
import { type Context, put } from '../outcome'
import { defineTally } from '../tally'
import { itemOf } from '../town/prices'

/** `got/<item>` and `used/<item>` are counted apart, since Bombs can be held once one was ever got. */
export const PACK = defineTally({
  name: 'pack',
  reads: ['packed', 'purchase'],
  count(state, add) {
    for (const { heroId, item, count, eaten } of state.packed.values()) {
      add(heroId, `${count < 0 ? 'used' : 'got'}/${item}`, Math.abs(count))
      if (eaten) add(heroId, `eaten/${item}`, -count)
    }
    for (const purchase of state.purchase.values()) {
      const item = itemOf(purchase)
      if (item) add(purchase.heroId, `got/${item}`, 1)
    }
  },
})

/** Two devices can each use the last one while apart, so this never shows less than none. */
export function countInPack(state: FamilyState, heroId: string, item: PackItem, today: Day): number {
  const counts = PACK.of(state, heroId, today)
  return Math.max(0, (counts[`got/${item}`] ?? 0) - (counts[`used/${item}`] ?? 0))
}

export const hasEverHad = (state: FamilyState, heroId: string, item: PackItem, today: Day): boolean =>
  (PACK.of(state, heroId, today)[`got/${item}`] ?? 0) > 0

export const countEaten = (state: FamilyState, heroId: string, item: PackItem, today: Day): number =>
  PACK.of(state, heroId, today)[`eaten/${item}`] ?? 0

export function packOf(state: FamilyState, heroId: string, today: Day): { item: PackItem; count: number }[] {
  return PACK_NAMES.map((item) => ({ item, count: countInPack(state, heroId, item, today) })).filter(
    ({ count }) => count > 0,
  )
}

export const changePack = (heroId: string, item: PackItem, count: number, { now, newId }: Context): Change =>
  put({ kind: 'packed', id: `${heroId}/${newId()}`, heroId, item, count, day: now.day, at: now.at })

export const eatFromPack = (heroId: string, item: PackItem, { now, newId }: Context): Change =>
  put({
    kind: 'packed',
    id: `${heroId}/${newId()}`,
    heroId,
    item,
    count: -1,
    eaten: true,
    day: now.day,
    at: now.at,
  })
