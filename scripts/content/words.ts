/** Each sentence in a file of words, by its whole key. */
export const flatten = (words: object, above = ''): [string, string][] =>
  Object.entries(words).flatMap(([key, value]: [string, unknown]) =>
    typeof value === 'string' ? [[above + key, value]] : flatten(value as object, `${above}${key}.`),
  )
