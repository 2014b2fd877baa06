import * as z from 'zod/mini'
import type { Line } from '@/model/line'
import { finishedFloorSchema } from '@/model/depths/rows'
import { runSchema } from '@/model/depths/run'
import { FLOOR_COUNT } from '@/model/depths/terms'
import { daySchema, idSchema } from '@/model/fields'
import type { FamilyState } from '@/model/state'
import { FORMAT_VERSION } from '@/model/terms'
import { decodeText } from '../../imports/text'
import { APP, parseOwnJson } from '../../ownJson'
import { line } from '../../lines'
import { finishedFloorsOf } from './pastRuns'
import { whyNotPossible } from './runChecks'

const TYPE = 'depths-run'
/** Many times a run's size, however an editor has laid it out. */
export const MOST_RUN_FILE_BYTES = 2 * 1024 * 1024

const headerSchema = z.object({ app: z.literal(APP), type: z.string(), format: z.optional(z.unknown()) })
const bodySchema = z.object({
  format: z.int().check(z.gte(1)),
  runId: idSchema,
  startedOn: daySchema,
  floors: z.array(finishedFloorSchema).check(z.maxLength(FLOOR_COUNT)),
  run: runSchema,
})

/** Torches, storage and the codex are the hero's, so no file holds them. */
export type RunFile = z.infer<typeof bodySchema>

export const fileFault = (name: string, args?: Line['args']): { refused: Line } => ({
  refused: line(`depthsGate.file.${name}`, args),
})

/** Null with no run. One that this version can't play is written too. */
export function writeRunFile(state: FamilyState, heroId: string): string | null {
  const { run, runId = '', startedOn = '' } = state.delve.get(heroId) ?? {}
  if (!run) return null
  const floors = finishedFloorsOf(state, heroId)
    .filter((row) => row.runId === runId)
    .map(({ floor, deeds, rank, day }) => ({ floor, deeds, rank, day }))
  const body: RunFile = { format: FORMAT_VERSION, runId, startedOn, floors, run }
  return `${JSON.stringify({ app: APP, type: TYPE, ...body })}\n`
}

export function readRunFile(bytes: Uint8Array): RunFile | { refused: Line } {
  const parsed = parseOwnJson(decodeText(bytes).trim())
  if (typeof parsed === 'string') return fileFault(parsed)
  const header = headerSchema.safeParse(parsed.value)
  if (header.data?.type !== TYPE) return fileFault(header.data?.type === 'backup' ? 'backup' : 'foreign')
  if (Number(header.data.format) > FORMAT_VERSION) return fileFault('newer')
  const body = bodySchema.safeParse(parsed.value)
  if (!body.success) return fileFault('field', { field: body.error.issues[0]?.path.join('.') ?? '' })
  const refused = whyNotPossible(body.data.run)
  return refused ? { refused } : body.data
}
