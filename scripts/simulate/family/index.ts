import { parseArgs } from 'node:util'
import { UsageError } from '../usage'
import { reportOf } from './report'
import { Year } from './Year'

const FLAGS = {
  seed: { type: 'string', default: 'family' },
  days: { type: 'string', default: '365' },
} as const

const MOST_DAYS = 365

function refuse(why: string): never {
  throw new UsageError(`${why}\nUsage: npm run simulate -- family [--seed S] [--days N]`)
}

function flagsIn(args: string[]): { seed: string; days: string } {
  try {
    return parseArgs({ args, options: FLAGS }).values
  } catch (error) {
    return refuse((error as Error).message)
  }
}

/** The command fails if any balance differs from the rows. */
export function reportFamily(args: string[]): string {
  const { seed, days } = flagsIn(args)
  if (!seed.trim()) refuse('--seed needs some text.')
  if (!/^[1-9]\d*$/.test(days) || Number(days) > MOST_DAYS)
    refuse(`--days is a whole number from 1 to ${MOST_DAYS}, not "${days}".`)
  const year = new Year(seed.trim()).live(Number(days))
  if (year.audited.faults.length > 0) process.exitCode = 1
  return reportOf(year)
}
