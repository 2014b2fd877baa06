import type { OwnTemple } from './templeDraft'

/** Which save of a temple this is: the count of each device's saves that it builds on. */
export type Saves = NonNullable<OwnTemple['saves']>

export const savesOf = (temple: OwnTemple | undefined): Saves => temple?.saves ?? {}

/** Of two saves that were made apart, neither builds on the other, and the record keeps one. */
export const buildsOn = (later: Saves, earlier: Saves): boolean =>
  Object.entries(earlier).every(([device, count]) => (later[device] ?? 0) >= count)
