import { computed, type ComputedRef, onScopeDispose, ref, watch } from 'vue'
import type { Day } from '@/model/terms'
import { addMonths, monthOf } from '@/services/calendar/days'
import { useFamilyStore } from '@/stores/family'

/** A page that is leaving outlives the arrival of the next, so history closes only when none needs it. */
const needs = new Map<symbol, Day>()

/** Keeps history open from a day on while the component lives. The result is true once it is open. */
export function useOpenHistory(from: () => Day | null): ComputedRef<boolean> {
  const family = useFamilyStore()
  const self = Symbol()

  function need(day: Day | null): void {
    if (day !== null) needs.set(self, day)
    else if (!needs.delete(self)) return
    void family.openHistory([...needs.values()].sort()[0] ?? null)
  }

  watch([from, () => family.closedThrough], ([day]) => need(day), { immediate: true })
  onScopeDispose(() => need(null))

  return computed(() => monthOf(from() ?? '~') > (family.closedThrough ?? ''))
}

export interface PastList<Item> {
  items: ComputedRef<Item[]>
  hasMore: ComputedRef<boolean>
  /** False while the months that were asked for are still being opened. */
  isOpen: ComputedRef<boolean>
  /** The day that the list reaches back to, when all of that is shown and earlier months are still closed. */
  since: ComputedRef<Day | null>
  showMore(): void
}

const PAGE = 20
const MONTHS_AT_ONCE = 3

/** A latest-first list out of history. Each "more" lengthens it, or else opens a few more months. */
export function usePastList<Item>(
  latest: (most: number) => Item[],
  dayOf: (item: Item) => Day,
): PastList<Item> {
  const family = useFamilyStore()
  const most = ref(PAGE)
  const from = ref<Day | null>(null)
  const isOpen = useOpenHistory(() => from.value)

  // A closed month leaves a few of its rows in the state. Listing them would hide the gaps between.
  const found = computed(() =>
    latest(most.value + 1).filter((item) => monthOf(dayOf(item)) > (family.closedThrough ?? '')),
  )

  const lastClosed = computed(() => (found.value.length > most.value ? null : family.closedThrough))

  return {
    items: computed(() => found.value.slice(0, most.value)),
    isOpen,
    hasMore: computed(() => found.value.length > most.value || family.closedThrough !== null),
    since: computed(() => lastClosed.value && `${addMonths(lastClosed.value, 1)}-01`),
    showMore() {
      if (lastClosed.value) from.value = `${addMonths(lastClosed.value, 1 - MONTHS_AT_ONCE)}-01`
      most.value = Math.min(most.value, found.value.length) + PAGE
    },
  }
}
