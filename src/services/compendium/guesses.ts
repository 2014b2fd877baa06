import { DEFAULT_BEAST_ID } from '@/content/beasts'
import { LIBRARY } from '@/content/library'

/** A picture, with its name and search words in the reader's language. */
export interface WordedPicture {
  id: string
  name: string
  keywords: string
}

export type PictureGuesser = (title: string) => string | undefined

const SHORTEST_WORD = 3

/** Roughly singular, and the same on both sides, which is all that matching needs. */
function stemsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  return new Set(words.filter((word) => word.length >= SHORTEST_WORD).map((word) => word.replace(/s$/, '')))
}

/** The picture that shares most words with a title. Its name counts for more than its search words. */
export function pictureGuesser(pictures: readonly WordedPicture[], ignored: string): PictureGuesser {
  const noise = stemsOf(ignored)
  const known = pictures.map(({ id, name, keywords }) => ({
    id,
    name: stemsOf(name),
    rest: stemsOf(keywords),
  }))
  return (title) => {
    const typed = [...stemsOf(title)].filter((word) => !noise.has(word))
    let best = { id: undefined as string | undefined, score: 0 }
    for (const { id, name, rest } of known) {
      const named = typed.filter((word) => name.has(word)).length
      const score = typed.filter((word) => name.has(word) || rest.has(word)).length + named / (name.size + 1)
      if (score > best.score) best = { id, score }
    }
    return best.id
  }
}

/** The beast that guards the starter quest with this picture. */
export function beastFor(picture: string): string {
  const starter =
    LIBRARY.find((each) => each.picture === picture) ??
    LIBRARY.find((each) => each.chores.some((chore) => chore.picture === picture))
  return starter?.beast ?? DEFAULT_BEAST_ID
}
