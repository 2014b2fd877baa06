import { BADGES } from '@/content/badges'
import type { Day } from '@/model/terms'
import { isTimed } from '@/services/battle/BattleEffects'
import { friendsOf } from '@/services/fame/friends'
import { toolsOf } from '@/services/items/equipment'
import { ITEM_RULES, type ToolName } from '@/services/items/ItemRules'
import { atlasOf } from '@/services/world/atlas'
import type { Player } from './Player'
import { spellBookOf } from './powers'

/** Something to go into, to use or to have beside the hero. */
export const NEW_KINDS = ['temple', 'tool', 'Power', 'floor', 'friend'] as const

/** The others are told, but aren't new: a number went up, or a tool does nothing in calm mode. */
export type FirstKind = (typeof NEW_KINDS)[number] | 'level' | 'badge' | 'idle tool'

export interface First {
  day: Day
  kind: FirstKind
  name: string
}

function isIdleWhenCalm(name: ToolName): boolean {
  const { fight, temple } = ITEM_RULES[name]
  return !temple && !!fight && isTimed(fight)
}

/** All that the child's screens show as theirs at this moment. */
function openTo(player: Player): [FirstKind, string[]][] {
  const { state, heroId, today, condition } = player
  const tools = toolsOf(state, heroId, today)
  const isIdle = (name: ToolName): boolean => condition.hero.calm && isIdleWhenCalm(name)
  const spells = spellBookOf(player).filter(
    ({ power, refusal }) =>
      !refusal ||
      refusal.code === 'nothing-to-pick' ||
      (refusal.code === 'only-in-a-fight' && power.mp <= condition.maxMp),
  )
  const floor = state.delve.get(heroId)?.run?.floor.number
  return [
    [
      'temple',
      atlasOf(state, condition, today).flatMap((stop) => (stop.state === 'closed' ? [] : stop.temple.id)),
    ],
    ['tool', tools.filter((name) => !isIdle(name))],
    ['Power', spells.map(({ power }) => power.name)],
    ['floor', floor ? [`${floor} of the Depths`] : []],
    ['friend', friendsOf(state, heroId, today).met],
    ['idle tool', tools.filter(isIdle)],
    ['level', [String(condition.level)]],
    ['badge', BADGES.flatMap(({ id }) => (state.badge.has(`${heroId}/${id}`) ? id : []))],
  ]
}

/** Adds what the child sees for the first time. */
export function noteFirsts(player: Player, firsts: First[]): void {
  for (const [kind, names] of openTo(player)) {
    const isKnown = (name: string): boolean =>
      firsts.some((first) => first.kind === kind && first.name === name)
    firsts.push(...names.filter((name) => !isKnown(name)).map((name) => ({ day: player.today, kind, name })))
  }
}

export interface Gap {
  days: number
  until: Day
}

/** The longest wait for one of `kinds`, counted in `days`. The wait that the last day is in counts too. */
export function longestGap(firsts: First[], kinds: readonly FirstKind[], days: Day[]): Gap {
  const marked = new Set(firsts.flatMap(({ day, kind }) => (kinds.includes(kind) ? day : [])))
  let longest: Gap = { days: 0, until: days[0] ?? '' }
  let waited = 0
  for (const day of days) {
    if (waited > longest.days) longest = { days: waited, until: day }
    waited = marked.has(day) ? 1 : waited + 1
  }
  return longest
}
