import type { BattleEffectId } from '@/services/battle/BattleEffects'

/** These land on the beast, which flinches. The others are the hero's own. */
export const AIMED_EFFECTS: BattleEffectId[] = ['stun', 'pin', 'weaken', 'gust']

/** The picture that each effect's animation is made of, and that marks it while it lasts. */
export const EFFECT_PICTURES: Record<BattleEffectId, string> = {
  frost: 'snowflake',
  'time-stop': 'chronos-clock',
  kindle: 'fire',
  stun: 'glowing-star',
  pin: 'silver-arrow',
  weaken: 'sun',
  heal: 'green-heart',
  gust: 'fallen-leaf',
  vanish: 'bubbles',
  charge: 'teslas-bolt',
  moonlight: 'crescent-moon',
}
