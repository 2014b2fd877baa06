import { ITEMS } from '@/content/depths/items'
import { weaponOf } from '@/content/depths/weapons'
import { itemKey, manoeuvreKey, nameAt } from '@/content/depths/wordKeys'
import type { Pair } from '@/model/depths/fields'
import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { sumOf } from '@/services/depths/combat/damage'
import { isDoubleOne, isDoubleSix } from '@/services/depths/combat/shifting'
import { panelLine } from '../words'
import { type Act, beatsIn } from './acts'

/** What one side did with its turn, in a few words. It is all read from the move, so it agrees with the log. */
export interface Report {
  who: Act['who']
  creature?: string
  /** Of the delver's weapon, or of the thing that they used. */
  picture?: string
  /** The dice as they ended up. */
  pair?: Pair
  title?: Line
  /** The armour or the interrupts that got in the way. */
  blocks: Line[]
  /** Null if no blow was aimed at a creature. */
  dealt: number | null
  taken: number
  /** A creature's attack landed, and did no harm. */
  isBlocked: boolean
  healed: number
  /** The lines that say more than the rest of this does. */
  notes: Line[]
  /** The lines whose rule Assist explains. */
  rules: Line[]
}

const SUMS =
  /\.(rolled|shifts|exact|doubleSix|doubleOne|missed|boost|guard|damage\w*|foeHit|foeUnhurt|foeMisses|foeMatches|foeShifts|foeSitsOut|unhurt|throws|throwDamage|throwNone|bomb|round|firstRound|appears|hurt|healed|renown|spent|takesAttack|used\.\w+)$|^depthsCombatLog\.(fumble|flourish)$/
const BLOCKS = /^depthsCombatLog\.(armour|interrupt|throwInterrupt)$/
const EVERY_ROUND = /\.(rolled|shifts|foeShifts|firstRound)$/

const argOf = ({ lines }: Act, name: string): string | number | undefined =>
  lines.find(({ args }) => args?.[name] !== undefined)?.args?.[name]

const named = (name: string | number): Line => panelLine('report.named', { name })

function delversPart(act: Act, { delver, combat }: Run): Pick<Report, 'title' | 'pair' | 'picture'> {
  const weapon = weaponOf(delver.weapon)
  const roll = combat?.dice ?? undefined
  if (beatsIn(act, 'missed').length > 0) {
    return { title: panelLine('report.miss'), pair: roll, picture: weapon.picture }
  }
  const move = argOf(act, 'move')
  const manoeuvre = weapon.manoeuvres.find(({ id }) => nameAt(manoeuvreKey(id)) === move)
  if (move && manoeuvre) {
    const pair = roll && isDoubleSix(roll) ? roll : manoeuvre.pair
    return { title: named(move), pair, picture: weapon.picture }
  }
  const name = argOf(act, 'spirit') ?? argOf(act, 'item')
  const item = [...ITEMS.values()].find(({ id }) => nameAt(itemKey(id)) === name)
  const pair = beatsIn(act, 'rolled')[0]?.pair
  return name ? { title: named(name), pair, picture: item?.picture ?? 'sparkles' } : {}
}

function foesPart(act: Act): Pick<Report, 'title' | 'pair'> {
  const [rolled] = beatsIn(act, 'foe-rolled')
  if (!rolled) return { title: panelLine('report.dazed') }
  const pair = rolled.shifted ?? rolled.pair
  if (rolled.attack) return { title: named(argOf(act, 'move') ?? ''), pair }
  const luck = isDoubleOne(pair) ? 'fumble' : isDoubleSix(pair) ? 'flourish' : 'miss'
  return { title: panelLine(`report.${luck}`), pair }
}

/** `run` is as it stood when the act began. */
export function reportOf(act: Act, run: Run): Report {
  const { who, lines } = act
  const hits = beatsIn(act, 'hit')
  return {
    who,
    ...(who === 'delver' && delversPart(act, run)),
    ...(typeof who === 'number' && { creature: run.combat?.foes[who]?.creature, ...foesPart(act) }),
    blocks: lines
      .filter(({ key }) => BLOCKS.test(key))
      .map(({ args = {} }) =>
        panelLine('block', { name: args.interrupt ?? args.item ?? '', less: args.n ?? 0 }),
      ),
    dealt: hits.length > 0 ? sumOf(hits.map(({ damage }) => damage)) : null,
    taken: sumOf(beatsIn(act, 'hurt').map(({ amount }) => amount)),
    isBlocked: lines.some(({ key }) => key === 'depthsCombatLog.unhurt'),
    healed: sumOf(beatsIn(act, 'healed').map(({ amount }) => amount)),
    notes: lines.filter(({ key }) => !SUMS.test(key) && !BLOCKS.test(key)),
    rules: lines.filter(({ key }) => !EVERY_ROUND.test(key)),
  }
}
