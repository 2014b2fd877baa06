import type { Line } from '@/model/line'
import type { Played } from '@/services/depths/play'
import type { Beat } from '@/services/depths/turn'

/** A stretch of one move. A number is the turn of the foe in that place. */
export interface Act {
  who: 'delver' | number | 'round' | 'opening' | 'won' | 'fainted'
  beats: Beat[]
  lines: Line[]
  /** How many of the move's lines have been told when it is over. */
  told: number
}

function startOf(beat: Beat, lines: Line[]): { who: Act['who']; line: number } | null {
  const first = (start: string): number => lines.findIndex(({ key }) => key.startsWith(start))
  if (beat.type === 'turn-passed') return { who: beat.to, line: beat.line }
  if (beat.type === 'fight-began') return { who: 'opening', line: first('depthsCombatLog.appears') }
  if (beat.type === 'fight-won') return { who: 'won', line: first('depthsCombatLog.won') }
  return beat.type === 'fainted' ? { who: 'fainted', line: first('depthsExploreLog.faint.') } : null
}

/** Cuts a move's beats and lines wherever somebody else takes over. The first act is the delver's. */
export function actsOf({ beats, lines }: Played): Act[] {
  const cuts: { who: Act['who']; line: number; beats: Beat[] }[] = [{ who: 'delver', line: 0, beats: [] }]
  for (const beat of beats) {
    const start = startOf(beat, lines)
    if (start) cuts.push({ ...start, beats: [] })
    cuts.at(-1)?.beats.push(beat)
  }
  return cuts.map(({ who, line, beats }, at) => {
    const told = cuts[at + 1]?.line ?? lines.length
    return { who, beats, lines: lines.slice(line, told), told }
  })
}

export const beatsIn = <Type extends Beat['type']>(
  { beats }: Pick<Act, 'beats'>,
  type: Type,
): Extract<Beat, { type: Type }>[] =>
  beats.filter((beat): beat is Extract<Beat, { type: Type }> => beat.type === type)
