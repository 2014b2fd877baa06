import type { Area } from '@/content/vale/area'
import { BADLANDS } from '@/content/vale/areas/badlands'
import { FAR_HOP } from '@/content/vale/areas/farHop'
import { HOME } from '@/content/vale/areas/home'
import { MARKET } from '@/content/vale/areas/market'
import { PASS } from '@/content/vale/areas/pass'
import { RUIN } from '@/content/vale/areas/ruin'
import { VILLAGE } from '@/content/vale/areas/village'
import type { AreaId } from '@/model/vale/terms'

/** The app never holds them all at once: each comes with its pack. */
export const AREAS: Record<AreaId, Area> = {
  village: VILLAGE,
  home: HOME,
  badlands: BADLANDS,
  pass: PASS,
  farHop: FAR_HOP,
  ruin: RUIN,
  market: MARKET,
}
