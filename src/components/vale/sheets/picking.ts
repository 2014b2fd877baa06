import { nextTick, type ShallowRef, shallowRef } from 'vue'
import { type Replies, useReplies } from '../talk/conversation'

export interface Picking<Id> extends Replies {
  picked: ShallowRef<Id | null>
  pick(id: Id, event: Event): void
  back(): Promise<void>
}

/** A sheet of tiles, where a tap opens one's card. Back returns to that tile, however far down it is. */
export function usePicking<Id>(first: Id | null = null): Picking<Id> {
  const replies = useReplies()
  const picked: ShallowRef<Id | null> = shallowRef(first)
  let tile: EventTarget | null = null
  return {
    ...replies,
    picked,
    pick(id, event) {
      tile = event.currentTarget
      picked.value = id
      replies.speech.value = null
    },
    async back() {
      picked.value = null
      replies.speech.value = null
      await nextTick()
      if (tile instanceof HTMLElement) tile.focus()
    },
  }
}
