import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import files from '@/locales/en/files.json'
import lists from '@/locales/en/lists.json'
import otherApps from '@/locales/en/otherApps.json'
import { emptyState } from '@/model/state'
import type { Day, Instant } from '@/model/terms'
import { addDays } from '@/services/calendar/days'
import { familyDay } from '@/services/calendar/zone'
import { draftImport, type ImportDraft } from '@/services/imports/drafting'
import { dueDays } from '@/services/imports/dueDays'
import { readFile } from '@/services/imports/read'
import { MAX_BYTES, type Note } from '@/services/imports/reading'
import type { PreviewOptions } from '../options'
import { UserError } from '../UserError'
import { type Preview, previewTable } from './previewTable'
import { couldNot, printable } from './words'

const WORDS = { ...files, ...lists, ...otherApps }
const MONDAY = 1
const DEFAULT_DAYS = 28

/** A note in the app's own English, led by its row. */
export function sentenceOf({ row, code, params }: Note): string {
  const words = code.split('.').reduce<unknown>((within, key) => Object(within)[key], WORDS)
  const [one = '', many = one] = String(words ?? code).split(' | ')
  const sentence = ((params.n ?? params.count) === 1 ? one : many).replace(/\{(\w+)\}/g, (_, name: string) =>
    String(params[name]),
  )
  return printable(row === null ? sentence : `Row ${row}: ${sentence}`)
}

function previewOf({ quests, others, warnings }: ImportDraft, from: Day, to: Day): Preview {
  const notes = [...warnings, ...[...quests, ...others].flatMap((entry) => entry.warnings)]
  const rest = others.filter(({ shelf, isUnfit }) => shelf !== 'treat' && !isUnfit)
  return {
    quests: quests
      .filter(({ isUnfit }) => !isUnfit)
      .map(({ plan, names, archived }) => ({
        title: plan.title,
        chores: plan.chores.map(({ title }) => title),
        heroes: names,
        stars: plan.stars,
        xp: plan.reward.xp,
        gp: plan.reward.gp,
        ap: plan.reward.ap,
        dueTime: plan.dueTime,
        due: archived ? [] : dueDays(plan.schedule, from, to, MONDAY),
      })),
    rewards: others.flatMap((entry) =>
      entry.shelf === 'treat' && !entry.isUnfit ? { title: entry.title, gp: entry.plan.price } : [],
    ),
    ...(rest.length > 0 && { others: rest.map(({ shelf, title }) => ({ kind: shelf, title })) }),
    warnings: notes.sort((one, other) => (one.row ?? 0) - (other.row ?? 0)).map(sentenceOf),
  }
}

/** What a file would import into a family with nothing in it. */
export async function preview(options: PreviewOptions, now: Instant): Promise<string> {
  const { file, dateOrder } = options
  const zone = options.zone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC'
  const from = options.from ?? familyDay(now, { zone, dayStartHour: 0 })
  const to = options.to ?? addDays(from, DEFAULT_DAYS - 1)
  if (to < from) throw new UserError(`--to ${to} is before the first day, ${from}. Give an earlier --from.`)

  // One byte past the limit is enough to refuse a file.
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error: unknown) => {
    throw couldNot(`read ${file}`, error)
  })
  const reading = await readFile(bytes, { today: from, zone, weekStart: MONDAY, language: 'en', dateOrder })
  if (!reading.ok) {
    const hint = reading.ask ? ' Say which, with --dates day-first or --dates month-first.' : ''
    throw new UserError(`${file}: ${sentenceOf(reading.refusal)}${hint}`)
  }
  const draft = draftImport(emptyState(), reading, () => undefined)
  const shown = previewOf(draft, from, to)
  if (options.json) return JSON.stringify(shown, null, 2)
  return previewTable(
    shown,
    draft.quests.filter(({ isUnfit }) => !isUnfit),
    from,
    to,
  )
}
