import type { Row, Saved } from './rows'
import type { Day, Month } from './terms'

/**
 * Which document holds which row. Documents are split by who may write them, and history also by
 * month. A month leads its documents' names, so that a run of months is one range of names.
 */
export const LIVE = 'live/'
export const FAMILY_DOCUMENT = `${LIVE}family`
export const SECRETS_DOCUMENT = `${LIVE}secrets`
export const HISTORY = 'month/'
export const SUMMARIES = 'summary/'

export const heroDocument = (heroId: string): string => `${LIVE}hero/${heroId}`

/** One month of a hero's history, or with null of the Game Master's. */
export const monthDocument = (month: Month, heroId: string | null): string =>
  `${HISTORY}${month}/${heroId === null ? 'gm' : `hero/${heroId}`}`

/** The day that files a row of history in its month, or null for a live row. */
export function filingDay(row: Row): Day | null {
  switch (row.kind) {
    case 'claim':
    case 'grant':
      return row.day
    case 'verdict':
      return row.claimDay
    case 'excuse':
    case 'swap':
      return row.occurrence.day
    default:
      return null
  }
}

export function documentOf(row: Row): string {
  const month = filingDay(row)?.slice(0, 7) ?? ''
  switch (row.kind) {
    case 'claim':
      return monthDocument(month, row.heroId)
    case 'verdict':
    case 'grant':
    case 'excuse':
    case 'swap':
      return monthDocument(month, null)
    case 'summary':
      return `${SUMMARIES}${row.through.slice(0, 7)}`
    case 'secret':
      return SECRETS_DOCUMENT
    case 'family':
    case 'calendar':
    case 'hero':
    case 'face':
    case 'beast':
    case 'away':
    case 'quest':
    case 'opening':
      return FAMILY_DOCUMENT
    case 'writes':
      return row.heroId === null ? FAMILY_DOCUMENT : heroDocument(row.heroId)
    default:
      return heroDocument(row.heroId)
  }
}

export function monthOfDocument(name: string): Month | null {
  return name.startsWith(HISTORY) ? name.slice(HISTORY.length, HISTORY.length + 7) : null
}

/** Each device writes under a key of its own, so that Yjs never has to choose between two of them. */
export const keyOf = (row: Pick<Saved, 'id' | 'by'> & { kind: string }): string =>
  `${row.kind}/${row.id}/${row.by}`
