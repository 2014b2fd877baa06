import type { Day, TimeOfDay } from '@/model/terms'
import type { QuestEntry } from '@/services/imports/drafting'
import { phraseOf } from '@/services/imports/repeats/phrase'
import { printable } from './words'

interface PreviewQuest {
  title: string
  chores: string[]
  /** None means everyone. */
  heroes: string[]
  stars: number
  xp: number
  gp: number
  ap: number
  dueTime: TimeOfDay | null
  due: Day[]
}

/** What `chorebound preview --json` prints. Scripts rely on it. */
export interface Preview {
  quests: PreviewQuest[]
  rewards: { title: string; gp: number }[]
  /** Only a pack has these. */
  others?: { kind: string; title: string }[]
  warnings: string[]
}

const DAYS_LISTED = 4

function aligned(rows: (string | number)[][]): string {
  const texts = rows.map((row) => row.map((cell) => printable(String(cell))))
  const widths = texts[0]?.map((_, at) => Math.max(...texts.map((row) => row[at]?.length ?? 0))) ?? []
  return texts
    .map((row) =>
      row
        .map((cell, at) => cell.padEnd(widths[at] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

const dueText = (due: Day[]): string =>
  due.length > DAYS_LISTED ? `${due.length} days, ${due[0]} to ${due.at(-1)}` : due.join(', ') || '-'

/** `entries` are the same quests as drafted, which tell their schedules. */
export function previewTable(
  { quests, rewards, others, warnings }: Preview,
  entries: QuestEntry[],
  from: Day,
  to: Day,
): string {
  const rows = quests.map(({ title, chores, heroes, stars, xp, gp, ap, dueTime, due }, at) => {
    const entry = entries[at]
    const repeats = entry && !entry.archived ? phraseOf(entry.plan.schedule.repeat) : 'archived'
    return [
      title,
      chores.length,
      heroes.join(', ') || 'everyone',
      repeats,
      dueTime ?? '-',
      stars,
      xp,
      gp,
      ap,
      dueText(due),
    ]
  })
  const header = [
    'Quest',
    'Steps',
    'Who',
    'Repeats',
    'Time',
    'Stars',
    'XP',
    'GP',
    'AP',
    `Due, ${from} to ${to}`,
  ]
  return [
    quests.length > 0 ? aligned([header, ...rows]) : 'No quests.',
    rewards.length > 0 && aligned([['Reward', 'GP'], ...rewards.map(({ title, gp }) => [title, gp])]),
    others && aligned([['Also', 'Kind'], ...others.map(({ title, kind }) => [title, kind])]),
    warnings.length > 0 && ['Warnings', ...warnings].join('\n  '),
  ]
    .filter(Boolean)
    .join('\n\n')
}
