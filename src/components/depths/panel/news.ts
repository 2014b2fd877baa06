import type { Effect } from '@/content/depths/effectSchema'
import type { Line } from '@/model/line'
import type { Played } from '@/services/depths/play'
import { resultOf } from '../explore/results'

export interface ShownDie {
  face: number
  kind: 'primary' | 'secondary' | 'plain'
}

/** What a move in town or on the sheet did, to show where it was made. */
export interface News {
  dice: ShownDie[]
  lines: Line[]
  gains: Effect[]
}

/** The arguments that hold a die's face, in the lines of the moves that roll in the open. */
const ROLLS: Record<string, string[]> = {
  'depthsTownLog.haggle': ['first', 'second'],
  'depthsTownLog.evening': ['first', 'second'],
  'depthsTownLog.contest.roll': ['first', 'second'],
  'depthsTownLog.callHeard': ['roll'],
  'depthsTownLog.callUnheard': ['roll'],
}

export function newsOf({ lines, beats }: Pick<Played, 'lines' | 'beats'>): News {
  const pairs = beats.flatMap((beat) => (beat.type === 'rolled' ? beat.pair : []))
  const faces = lines.flatMap(({ key, args }) => (ROLLS[key] ?? []).map((name) => Number(args?.[name])))
  const result = resultOf({ lines, beats })
  return {
    dice: [
      ...pairs.map((face, at): ShownDie => ({ face, kind: at % 2 ? 'secondary' : 'primary' })),
      ...faces.map((face): ShownDie => ({ face, kind: 'plain' })),
    ],
    lines: result?.lines ?? [],
    gains: result?.gains ?? [],
  }
}

const LETDOWNS = /\.(haggled\.down|contest\.lost|callUnheard|scrollFails)$/

export const isLetdown = ({ lines }: News): boolean => lines.some(({ key }) => LETDOWNS.test(key))

export const isTriumph = ({ lines }: News): boolean =>
  lines.some(({ key }) => /\.(contest\.won(Again)?|errandDone|callHeard)$/.test(key))
