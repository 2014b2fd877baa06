import type { Tally } from '../tally'

export const POWER_TALLIES: Tally[] = []
