import { CLASS_RULES } from '@/content/classes'
import type { HeroClass } from '@/model/terms'

export const TOP_LEVEL = 99

export const xpForLevel = (level: number): number => 50 * level * (level - 1)

export function levelOf(xp: number): number {
  let level = 1
  while (level < TOP_LEVEL && xp >= xpForLevel(level + 1)) level++
  return level
}

/** How far into its level an XP total is. The top level is always full. */
export function levelProgress(xp: number): { into: number; needed: number } {
  const level = Math.min(levelOf(xp), TOP_LEVEL - 1)
  const needed = xpForLevel(level + 1) - xpForLevel(level)
  return { into: Math.max(0, Math.min(needed, xp - xpForLevel(level))), needed }
}

export function maximaOf(heroClass: HeroClass, level: number): { maxHp: number; maxMp: number } {
  const { hp, mp } = CLASS_RULES[heroClass]
  return { maxHp: hp.first + hp.perLevel * (level - 1), maxMp: mp.first + mp.perLevel * (level - 1) }
}

/** Every percentage in the game rounds down and is at least 1. */
export const percentOf = (amount: number, percent: number): number =>
  percent === 0 ? 0 : Math.max(1, Math.floor((amount * percent) / 100))
