import type { PictureId } from './pictures'

/** The pad, row by row. No picture ever moves, so that a hand can learn its code. */
export const CODE_PICTURES = [
  'fox',
  'frog',
  'butterfly',
  'rainbow',
  'strawberry',
  'soccer-ball',
  'pig-face',
  'rocket',
  'sun',
] as const satisfies readonly PictureId[]

export const CODE_LENGTH = 3
