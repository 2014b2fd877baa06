/** Each trigram's lines, bottom first. 1 is a whole line, and 0 a broken one. */
const TRIGRAMS = ['111', '100', '010', '001', '000', '011', '101', '110']

/**
 * King Wen's numbers, with a row for each lower trigram and a column for each upper one. Both go in the
 * order above: heaven, thunder, water, mountain, earth, wind, fire, lake.
 */
const KING_WEN = [
  [1, 34, 5, 26, 11, 9, 14, 43],
  [25, 51, 3, 27, 24, 42, 21, 17],
  [6, 40, 29, 4, 7, 59, 64, 47],
  [33, 62, 39, 52, 15, 53, 56, 31],
  [12, 16, 8, 23, 2, 20, 35, 45],
  [44, 32, 48, 18, 46, 57, 50, 28],
  [13, 55, 63, 22, 36, 37, 30, 49],
  [10, 54, 60, 41, 19, 61, 38, 58],
].flat()

/** The six lines of a hexagram from 1 to 64, bottom first. A whole line is true. */
export function linesOf(hexagram: number): boolean[] {
  const place = KING_WEN.indexOf(hexagram)
  if (place < 0) throw new RangeError(`There is no hexagram ${hexagram}`)
  return [...`${TRIGRAMS[Math.floor(place / 8)]}${TRIGRAMS[place % 8]}`].map((line) => line === '1')
}
