import { onMounted, type Ref } from 'vue'

/** Scrolls to a row, once, if it is the one that was last opened or saved. */
export function useScrollBack(row: Readonly<Ref<Element | null>>, id: string, lastId: Ref<string>): void {
  // A row mounts before its page is laid out, so it waits until it has a size.
  onMounted(() => {
    if (lastId.value !== id || !row.value) return
    lastId.value = ''
    const observer = new ResizeObserver(([entry]) => {
      if (!entry?.target.getClientRects().length) return
      observer.disconnect()
      entry.target.scrollIntoView({ block: 'center' })
    })
    observer.observe(row.value)
  })
}
