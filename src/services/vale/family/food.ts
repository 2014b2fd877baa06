import { PACK_ITEMS, type PackItem } from '@/content/pack'
import { ELEMENT_IDS, ELEMENTS } from '@/content/vale/elements'
import type { Change, FamilyState } from '@/model/state'
import { afterActing } from '../../battle/acting'
import { type Condition, saveCondition, withGain } from '../../hero/condition'
import { changePack, eatFromPack, PACK } from '../../items/pack'
import { type Context, put } from '../../outcome'
import type { Beat } from '../game'
import type { Step } from './difference'

const eatenIn = (beats: Beat[]): PackItem[] =>
  beats.flatMap((beat) => (beat.type === 'ate' ? (ELEMENTS[beat.element].food ?? []) : []))

/** A gain must show, so it first makes up what two devices used twice. Both give that row the same id. */
function addToPack(
  state: FamilyState,
  heroId: string,
  item: PackItem,
  count: number,
  context: Context,
): Change[] {
  if (count === 0) return []
  const { [`got/${item}`]: got = 0, [`used/${item}`]: used = 0 } = PACK.of(state, heroId, context.now.day)
  const change = changePack(heroId, item, count, context)
  if (count < 0 || used <= got) return [change]
  const id = `${heroId}/short/${PACK_ITEMS[item].id}/${used}`
  return [
    put({ kind: 'packed', id, heroId, item, count: used - got, day: context.now.day, at: context.now.at }),
    change,
  ]
}

/** Food and Bombs live in the pack. What was eaten is told apart from what was traded or cast. */
export function savePack(state: FamilyState, step: Step, beats: Beat[], context: Context): Change[] {
  const { heroId, before, after } = step
  const eaten = eatenIn(beats)
  const food = ELEMENT_IDS.flatMap((element) => {
    const item = ELEMENTS[element].food
    if (!item) return []
    const change = (after.bag[element] ?? 0) - (before.bag[element] ?? 0)
    return addToPack(state, heroId, item, change + eaten.filter((each) => each === item).length, context)
  })
  const bombs = beats.filter(({ type }) => type === 'made-bomb').length
  return [
    ...food,
    ...eaten.map((item) => eatFromPack(heroId, item, context)),
    ...addToPack(state, heroId, 'Bomb', bombs, context),
  ]
}

export function heal(condition: Condition, beats: Beat[], context: Context): Change[] {
  const fed = eatenIn(beats).reduce((before, item) => withGain(before, PACK_ITEMS[item]), condition)
  return fed.hp === condition.hp ? [] : saveCondition(afterActing(fed, context))
}
