/** FNV-1a with a final mix. For fingerprints and for chance; never for secrets. */
export function hashText(text: string, seed = 0x811c9dc5): number {
  let hash = seed
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return (hash ^ (hash >>> 16)) >>> 0
}

/** A number from 0 up to 1 that is always the same for the same facts. */
export const chanceOf = (...facts: (string | number)[]): number => hashText(facts.join('|')) / 2 ** 32
