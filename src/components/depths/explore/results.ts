import type { Effect } from '@/content/depths/effectSchema'
import type { Line } from '@/model/line'
import type { Played } from '@/services/depths/play'
import type { Beat } from '@/services/depths/turn'
import type { SoundName } from '@/stores/feedback'

/** What is shown of a move where it was made. The log has all of it. */
export interface Result {
  checks: Extract<Beat, { type: 'checked' }>[]
  lines: Line[]
  gains: Effect[]
}

/** Lines that the map, the dice or the gains say already, rolls on tables, and the sums of a fight. */
const SHOWN_ANOTHER_WAY = [
  /^depthsExploreLog\.(walk|table|check|floor)\./,
  /^depthsExploreLog\.room\.(size|double|trimmed|found|corridor|noExits|noSpace|exits?|fewerExits|archway|shutExit|door|lockedDoor|lastLight)$/,
  /^depthsExploreLog\.(thing\.tried|silver\.(gained|paid|lost)|effect\.(treasure|deepTreasure)|stairs\.done)$/,
  /^depthsTownLog\.(healed|hurt|renown|gained|spent|ranked|(gains|boostsEnd)\.\w+)$/,
  /^depthsCombatLog\.(?!(appears|foesFirst)$)/,
]

function gainOf(beat: Beat): Effect | [] {
  if (beat.type === 'found') return { do: 'item', item: beat.item, count: beat.count }
  if (beat.type === 'silver')
    return { do: beat.amount < 0 ? 'lose-silver' : 'silver', amount: Math.abs(beat.amount) }
  if (beat.type === 'healed') return { do: 'heal', amount: beat.amount }
  return beat.type === 'hurt' || beat.type === 'renown' ? { do: beat.type, amount: beat.amount } : []
}

/** Null if the move left nothing to tell. */
export function resultOf({ lines, beats }: Pick<Played, 'lines' | 'beats'>): Result | null {
  const result: Result = {
    checks: beats.filter((beat) => beat.type === 'checked'),
    lines: lines.filter(({ key }) => !SHOWN_ANOTHER_WAY.some((pattern) => pattern.test(key))),
    gains: beats.flatMap(gainOf),
  }
  return Object.values(result).some(({ length }) => length > 0) ? result : null
}

export function soundOf({ checks, gains }: Result): SoundName {
  const has = (what: Effect['do']): boolean => gains.some((gain) => gain.do === what)
  if (has('hurt')) return 'strike'
  if (checks.some(({ isPassed }) => !isPassed)) return 'untick'
  if (has('silver')) return 'coins'
  if (has('heal')) return 'drink'
  return gains.length > 0 || checks.length > 0 ? 'claim' : 'tick'
}
