import {
  POWER_PRESETS,
  type PowerPreset,
  PRESET_IDS,
  type PresetGroup,
  type PresetId,
} from '@/content/powers'
import type { PowerPlan } from '@/model/powers'
import type { Power } from '@/model/rows'
import type { FamilyState } from '@/model/state'
import { savePower } from '../gm/powers'
import type { Action } from '../outcome'
import { allPowers } from '../powers/catalog'
import type { Wording } from '../setup/starters'
import { addingFrom } from './joining'

/** `word` needs the `powerLibrary` words. */
export function presetPlan(id: PresetId, heroIds: string[], word: Wording): PowerPlan {
  const preset: PowerPreset = POWER_PRESETS[id]
  const { picture, frequency, mp, needsAp = null, battleEffect = null, boardEffect = 'none' } = preset
  return {
    name: word(`powerLibrary.${id}.name`),
    picture,
    description: word(`powerLibrary.${id}.description`),
    mp,
    frequency,
    needsAp,
    heroClass: null,
    level: null,
    heroIds,
    realm: battleEffect ? 'game' : 'life',
    battleEffect,
    boardEffect,
    offersDayOff: preset.offersDayOff ?? false,
    preset: id,
  }
}

/** A preset, as it stands for the chosen heroes. */
export interface PresetEntry {
  id: PresetId
  group: PresetGroup
  /** What those heroes would get: the family's own version, where it has one. */
  plan: PowerPlan
  owned?: Power
  /** The chosen heroes who don't have it yet. */
  newcomers: string[]
  canAdd: boolean
}

function groupOf({ realm, boardEffect }: PowerPlan): PresetGroup {
  if (realm === 'game') return 'battle'
  return boardEffect === 'none' ? 'home' : 'board'
}

/** Heroes may each have their own copy of one preset, at their own price. */
function ownedAs(
  state: FamilyState,
  { preset }: PowerPlan,
  heroIds: string[],
): Pick<PresetEntry, 'owned' | 'newcomers'> {
  const kin = allPowers(state).filter(
    (power) => !power.archived && preset !== null && power.preset === preset,
  )
  return {
    owned: kin.find((power) => heroIds.some((id) => power.heroIds.includes(id))) ?? kin[0],
    newcomers: heroIds.filter((id) => !kin.some((power) => power.heroIds.includes(id))),
  }
}

export function presetsFor(state: FamilyState, heroIds: string[], word: Wording): PresetEntry[] {
  return PRESET_IDS.map((id) => {
    const fresh = presetPlan(id, heroIds, word)
    const { owned, newcomers } = ownedAs(state, fresh, heroIds)
    const canAdd = !owned || newcomers.length > 0
    return { id, group: groupOf(fresh), plan: owned ?? fresh, owned, newcomers, canAdd }
  })
}

export const addPresets: Action<{ plans: PowerPlan[]; heroIds: string[] }> = addingFrom<PowerPlan, Power>({
  ownedAs,
  save: (state, plan, owned, context) => savePower(state, { powerId: owned?.powerId, plan }, context),
})
