import { reactive } from 'vue'
import { type GridCell, isUnsettled } from '@/services/gm/catchUpWeek'
import { shareKey } from '@/services/quests/keys'

/** The cells of the catch-up grid that are picked. */
export interface Picks {
  has(cell: GridCell): boolean
  hasAll(cells: GridCell[]): boolean
  /** Picks them all, or unpicks them if they all were. */
  toggle(cells: GridCell[]): void
  clear(): void
}

export function usePicks(): Picks {
  const keys = reactive(new Set<string>())
  const keyOf = ({ occurrence, heroId }: GridCell): string => shareKey(occurrence, heroId)
  const has = (cell: GridCell): boolean => isUnsettled(cell) && keys.has(keyOf(cell))
  const hasAll = (cells: GridCell[]): boolean => cells.length > 0 && cells.every(has)
  return {
    has,
    hasAll,
    toggle(cells) {
      const change = hasAll(cells) ? 'delete' : 'add'
      for (const cell of cells) keys[change](keyOf(cell))
    },
    clear: () => keys.clear(),
  }
}
