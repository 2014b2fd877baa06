import { binaryKindOf } from './fileKinds'
import { withWholeCharacters } from './icalendar/folds'
import {
  IS_BACKUP,
  MAX_BYTES,
  MAX_QUESTS,
  type Reading,
  type ReadOptions,
  tooManyQuests,
  unread,
  type Unread,
} from './reading'
import { decodeText } from './text'

/** Enough to hold the opening of any file that is told by it. */
const HEAD_BYTES = 4096
const BACKUP_OPENING = /^\s*\{\s*"app"\s*:\s*"chorebound"\s*,\s*"type"\s*:\s*"backup"/
/** A list may begin with a bracket too, as in "[ ] Feed the cat". */
const JSON_OPENING = /^\s*(\{\s*("|\}|$)|\[\s*(\{|\]\s*$))/
/** One of the app's own files, pasted from a message with words or a code fence around it. */
const OWN_OPENING = /\{\s*"app"\s*:\s*"chorebound"/

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Why a file is too large, from its first bytes alone. A backup may be any size, and belongs elsewhere. */
export function refusalBySize(size: number, head: Uint8Array): Unread | undefined {
  if (size <= MAX_BYTES) return undefined
  if (BACKUP_OPENING.test(new TextDecoder().decode(head.subarray(0, HEAD_BYTES)))) return unread(IS_BACKUP)
  return unread('files.refused.tooLarge', { max: MAX_BYTES / 1024 / 1024 })
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

async function readJson(text: string, options: ReadOptions): Promise<Reading> {
  if (BACKUP_OPENING.test(text.slice(0, HEAD_BYTES))) return unread(IS_BACKUP)
  const json = parsed(text)
  if (json === undefined) return unread('files.refused.brokenJson')
  if (Array.isArray(json) || (isRecord(json) && 'res' in json))
    return (await import('./donetick')).readDonetick(json, options)
  if (!isRecord(json)) return unread('files.refused.otherJson')
  if (json.app === 'chorebound' && json.type === 'backup') return unread(IS_BACKUP)
  if (json.app === 'chorebound' && json.type === 'pack')
    return (await import('./pack')).readPack(json, options)
  if (isRecord(json.tasks)) return (await import('./habitica')).readHabitica(json, options)
  return unread('files.refused.otherJson')
}

async function readByKind(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  const kind = binaryKindOf(bytes)
  if (kind === 'xlsx') return (await import('./list')).readWorkbook(bytes, options)
  if (kind) return unread(`files.refused.${kind}`)
  const text = decodeText(bytes).replace(/^\uFEFF/, '')
  if (text.trim() === '') return unread('files.refused.empty')
  const head = text.slice(0, HEAD_BYTES)
  if (head.includes('\0')) return unread('files.refused.binary')
  if (/^\s*BEGIN:(VCALENDAR|VEVENT|VTODO)/i.test(head))
    return (await import('./icalendar')).readICalendar(decodeText(withWholeCharacters(bytes)), options)
  if (/^\s*(<\?xml|<!doctype|<html|\{\\rtf)/i.test(head)) return unread('files.refused.document')
  const own = head.search(OWN_OPENING)
  if (own >= 0) return readJson(text.slice(own, text.lastIndexOf('}') + 1 || undefined), options)
  if (JSON_OPENING.test(head)) return readJson(text, options)
  return (await import('./list')).readListText(text, options)
}

function withinLimits(reading: Reading): Reading {
  if (!reading.ok) return reading
  const lists = [reading.quests, reading.rewards, ...Object.values(reading.pack ?? {})]
  return lists.some(({ length }) => length > MAX_QUESTS) ? tooManyQuests() : reading
}

/** Reads any file that can be imported, whatever it is called. It never throws. */
export async function readFile(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  try {
    return refusalBySize(bytes.length, bytes) ?? withinLimits(await readByKind(bytes, options))
  } catch {
    return unread('files.refused.unreadable')
  }
}
