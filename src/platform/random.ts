/** `getRandomValues` works over plain HTTP, where `randomUUID` is missing. */
const randomWords = (count: number): Uint32Array => crypto.getRandomValues(new Uint32Array(count))

export const randomUint32 = (): number => randomWords(1)[0] ?? 0

/** From 0 up to 1. */
export const random = (): number => randomUint32() / 2 ** 32

/** Twelve letters and digits: 62 bits. */
export const newId = (): string => Array.from(randomWords(12), (word) => (word % 36).toString(36)).join('')
