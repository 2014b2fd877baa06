import { onScopeDispose, type ShallowRef, shallowRef } from 'vue'

export interface Note {
  text: string
  picture: string
}

export interface Notes {
  note: ShallowRef<Note | null>
  show(note: Note | null): void
}

const LEAST_MS = 4000
/** A new reader takes about this long over each letter. */
const LETTER_MS = 90

/** One note at a time lies over the world, until it has been read or the next one comes. */
export function useNotes(): Notes {
  const note = shallowRef<Note | null>(null)
  let timer: ReturnType<typeof setTimeout> | undefined
  function show(next: Note | null): void {
    clearTimeout(timer)
    note.value = next
    if (next) timer = setTimeout(() => show(null), LEAST_MS + next.text.length * LETTER_MS)
  }
  onScopeDispose(() => clearTimeout(timer))
  return { note, show }
}
