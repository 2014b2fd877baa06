import type { Tally } from '../tally'

export const FAME_TALLIES: Tally[] = []
