import type { Kind, Row, Saved } from './rows'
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

/** A row of history is filed under a day, in its hero's month or the Game Master's. Others are live. */
type Place = { day: Day; heroId: string | null } | { day?: never; document: string }

const inFamily = (): Place => ({ document: FAMILY_DOCUMENT })
const withHero = ({ heroId }: { heroId: string }): Place => ({ document: heroDocument(heroId) })
const inGmMonth = (day: Day): Place => ({ day, heroId: null })
const inHeroMonth = ({ day, heroId }: { day: Day; heroId: string }): Place => ({ day, heroId })

const PLACES: { [K in Kind]: (row: Row<K>) => Place } = {
  family: inFamily,
  calendar: inFamily,
  hero: inFamily,
  face: inFamily,
  beast: inFamily,
  away: inFamily,
  quest: inFamily,
  move: inFamily,
  import: inFamily,
  opening: inFamily,
  secret: () => ({ document: SECRETS_DOCUMENT }),
  summary: ({ through }) => ({ document: `${SUMMARIES}${through.slice(0, 7)}` }),
  writes: ({ heroId }) => (heroId === null ? inFamily() : withHero({ heroId })),
  claim: inHeroMonth,
  packed: inHeroMonth,
  verdict: ({ claimDay }) => inGmMonth(claimDay),
  grant: ({ day }) => inGmMonth(day),
  excuse: ({ occurrence, filedOn }) => inGmMonth(filedOn ?? occurrence.day),
  swap: ({ occurrence }) => inGmMonth(occurrence.day),
  kit: withHero,
  unlock: withHero,
  vitals: withHero,
  fight: withHero,
  progress: withHero,
  grudge: withHero,
  ambush: withHero,
  questEffects: withHero,
  seen: withHero,
  code: inFamily,
  power: inFamily,
  cast: inHeroMonth,
  noted: ({ castDay }) => inGmMonth(castDay),
  treat: inFamily,
  purchase: inHeroMonth,
  handover: ({ purchaseDay }) => inGmMonth(purchaseDay),
  wish: withHero,
  stray: withHero,
  temple: inFamily,
  admission: inFamily,
  exploration: withHero,
  visit: withHero,
  freeFight: withHero,
  played: withHero,
  delve: withHero,
  delveFloor: withHero,
  delveEnd: withHero,
  delveChest: withHero,
  delveGains: withHero,
  delveSettings: withHero,
  torch: withHero,
  valeLedger: withHero,
  valeCharms: withHero,
  valePet: withHero,
  valePiece: withHero,
  valeDrawing: withHero,
  valeReview: inFamily,
  goal: withHero,
  account: inFamily,
  transfer: (row) => (row.gp < 0 ? inGmMonth(row.day) : inHeroMonth(row)),
  payday: ({ week }) => inGmMonth(week),
  payout: ({ week }) => inGmMonth(week),
  badge: withHero,
  friends: withHero,
  boss: inFamily,
  triumph: ({ week, heroId }) => inHeroMonth({ day: week, heroId }),
  prize: ({ week }) => inGmMonth(week),
}

const placeOf = (row: Row): Place => (PLACES[row.kind] as (row: Row) => Place)(row)

/** The day that files a row of history in its month, or null for a live row. */
export const filingDay = (row: Row): Day | null => placeOf(row).day ?? null

/** The hero whose month a change to this row is counted in, or null for the Game Master's. */
export function monthOwnerOf(row: Row): string | null {
  const place = placeOf(row)
  return place.day === undefined ? null : place.heroId
}

export function documentOf(row: Row): string {
  const place = placeOf(row)
  return place.day === undefined ? place.document : monthDocument(place.day.slice(0, 7), place.heroId)
}

export function monthOfDocument(name: string): Month | null {
  return name.startsWith(HISTORY) ? name.slice(HISTORY.length, HISTORY.length + 7) : null
}

/** Each device writes under a key of its own, so that Yjs never has to choose between two of them. */
export const keyOf = (row: Pick<Saved, 'id' | 'by'> & { kind: string }): string =>
  `${row.kind}/${row.id}/${row.by}`
