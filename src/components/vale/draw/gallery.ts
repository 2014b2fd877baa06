import { computed, type ComputedRef } from 'vue'
import type { AreaId } from '@/model/vale/terms'
import { type DrawingRow, drawingsOf, type Standing, standingOf } from '@/services/vale/drawings/standing'
import { whereIsParcel } from '@/services/vale/home/parcels'
import { useFamilyStore } from '@/stores/family'
import { useHeroStore } from '@/stores/hero'
import { useVale } from '../session'
import { drawWords } from './words'

export interface Exhibit {
  drawing: DrawingRow
  standing: Standing
  /** Whether the family has it, or an earlier version of it. */
  isShared: boolean
  /** Where its parcel lies, until the artist has opened it. */
  parcel: AreaId | null
}

export function useGallery(): ComputedRef<Exhibit[]> {
  const family = useFamilyStore()
  const hero = useHeroStore()
  const { game } = useVale()
  return computed(() =>
    drawingsOf(family.state, hero.id)
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
      .map((drawing) => {
        const isShared = game.value.creations.some(({ id }) => id === drawing.id)
        const parcel = isShared ? whereIsParcel(game.value, drawing) : null
        return { drawing, standing: standingOf(family.state, drawing), isShared, parcel }
      }),
  )
}

export function aboutExhibit(exhibit: Exhibit | undefined): string {
  if (!exhibit) return ''
  const { standing, parcel } = exhibit
  if (standing === 'approved' && parcel) return drawWords('parcel', { area: `@valeView.areas.${parcel}` })
  return drawWords(`about.${standing}`)
}
