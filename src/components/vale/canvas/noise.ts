/** From 0 up to 1, and always the same for the same whole numbers. It is for looks only, and builds no strings. */
export function noise(x: number, y: number, salt = 0): number {
  let hash = Math.imul(x + 31, 0x27d4eb2d) ^ Math.imul(y + 57, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1)
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32
}
