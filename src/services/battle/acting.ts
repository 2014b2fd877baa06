import type { Fight } from '@/model/rows'
import type { Condition } from '../hero/condition'
import type { Context } from '../outcome'

/** Any action wakes a dozing beast, and brings the fight to the device that it came from. */
export const acted = (fight: Fight, { device }: Context): Fight => ({
  ...fight,
  idleStrikes: 0,
  paused: false,
  device,
})

export function afterActing(condition: Condition, context: Context): Condition {
  const { battle } = condition
  return battle ? { ...condition, battle: { ...battle, fight: acted(battle.fight, context) } } : condition
}
