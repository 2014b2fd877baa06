import type { Fact, Topic, Variants } from '@/content/vale/talks/topic'
import { CARROTS_TO_EAT } from '@/content/vale/talks/wilds'
import { markOf, raiseMark, type Turn, type Vale } from '../game'
import { missingFrom } from '../goods/bag'
import { followers } from '../pets/pets'

/** The mark is one more than the Carrots already eaten, so that only later ones count. */
export const startCarrots = (turn: Turn): void =>
  raiseMark(turn, 'goggles/asked', turn.vale.carrots.eaten + 1)

export function carrotsToGo(vale: Vale): number {
  const asked = markOf(vale, 'goggles/asked')
  const eaten = asked ? Math.max(0, vale.carrots.eaten - (asked - 1)) : 0
  return Math.max(0, CARROTS_TO_EAT - eaten)
}

function isSo(fact: Fact, vale: Vale, isNight: boolean): boolean {
  if (fact === 'night') return isNight
  if (fact === 'has-pet') return followers(vale).length > 0
  if (fact === 'ate-carrots') return carrotsToGo(vale) === 0
  if ('knows' in fact) return vale.spells.includes(fact.knows)
  if ('holds' in fact) return missingFrom(vale, fact.holds).length === 0
  return markOf(vale, fact.mark) >= (fact.least ?? 1)
}

export const isOpen = ({ when, unless, teaches }: Topic, vale: Vale, isNight: boolean): boolean =>
  (!when || isSo(when, vale, isNight)) &&
  !(unless && isSo(unless, vale, isNight)) &&
  !teaches?.every((spell) => vale.spells.includes(spell))

export const variantOf = (variants: Variants, vale: Vale, isNight: boolean): string =>
  Object.entries(variants).find(([, fact]) => fact && isSo(fact, vale, isNight))?.[0] ?? 'say'
