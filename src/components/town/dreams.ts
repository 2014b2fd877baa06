import { type PictureId, PICTURES } from '@/content/pictures'

/** What a child picks from for a wish or a goal: few enough to look through, and none of them a chore. */
export const DREAM_PICTURES: readonly PictureId[] = [
  'wrapped-gift',
  'teddy-bear',
  'video-game',
  'television',
  'clapper-board',
  'popcorn',
  'pizza',
  'soft-ice-cream',
  'cookie',
  'books',
  'artist-palette',
  'puzzle-piece',
  'game-die',
  'soccer-ball',
  'bicycle',
  'person-swimming',
  'playground-slide',
  'tent',
  'admission-tickets',
  'guitar',
  'dress',
  'running-shoe',
  'dog-face',
  'cat-face',
  ...PICTURES.treats,
]

/** A picture, and what the child typed about it, which may be nothing. */
export interface Dream {
  picture: string
  title: string
}
