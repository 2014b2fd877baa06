import type { FamilyState } from '@/model/state'
import { USUAL_DAWN, USUAL_DUSK } from '@/model/vale/terms'
import type { ValeClock } from '../clock'

export type ValeHours = Pick<ValeClock, 'dawn' | 'dusk'>

/** The usual hours stand in for a pair that leaves no day. */
export function valeHoursOf(state: FamilyState): ValeHours {
  const { dawn = USUAL_DAWN, dusk = USUAL_DUSK } = state.family.get('family') ?? {}
  return dawn < dusk ? { dawn, dusk } : { dawn: USUAL_DAWN, dusk: USUAL_DUSK }
}
