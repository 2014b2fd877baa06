/** A child who can't read knows each amount by its picture, so it is the same everywhere. */
export const AMOUNT_PICTURES = {
  xp: 'xp',
  gp: 'coin',
  ap: 'gem-stone',
  hp: 'red-heart',
  mp: 'droplet',
} as const
