import type { PictureId } from './pictures'

export interface TreatIdea {
  picture: PictureId
  price: number
  perWeek: number | null
}

/**
 * Ready rewards for the stall, cheapest first. A child with four ordinary quests earns about 20 GP a day,
 * so they run from an afternoon's work to four months', and a year's gold can't buy them all.
 * Their titles are under `rewardIdeas` in the locales.
 */
export const TREAT_IDEAS = {
  music: { picture: 'radio', price: 10, perWeek: null },
  seat: { picture: 'seat', price: 10, perWeek: null },
  story: { picture: 'open-book', price: 15, perWeek: null },
  bath: { picture: 'bubbles', price: 15, perWeek: 2 },
  screen: { picture: 'video-game', price: 25, perWeek: 3 },
  cocoa: { picture: 'hot-beverage', price: 25, perWeek: 2 },
  game: { picture: 'game-die', price: 30, perWeek: null },
  sweet: { picture: 'lollipop', price: 30, perWeek: 2 },
  playground: { picture: 'playground-slide', price: 40, perWeek: null },
  pancakes: { picture: 'pancakes', price: 50, perWeek: 1 },
  iceCream: { picture: 'soft-ice-cream', price: 60, perWeek: 1 },
  baking: { picture: 'cupcake', price: 70, perWeek: 1 },
  den: { picture: 'tent', price: 90, perWeek: 1 },
  pizza: { picture: 'pizza', price: 120, perWeek: 1 },
  swimming: { picture: 'person-swimming', price: 150, perWeek: 1 },
  book: { picture: 'books', price: 180, perWeek: null },
  sleepover: { picture: 'pillow', price: 200, perWeek: 1 },
  toy: { picture: 'robot', price: 250, perWeek: null },
  cinema: { picture: 'popcorn', price: 300, perWeek: 1 },
  bowling: { picture: 'bowling', price: 350, perWeek: 1 },
  zoo: { picture: 'lion', price: 600, perWeek: 1 },
  outing: { picture: 'world-map', price: 750, perWeek: 1 },
  newGame: { picture: 'puzzle-piece', price: 900, perWeek: 1 },
  camping: { picture: 'luggage', price: 1200, perWeek: 1 },
  themePark: { picture: 'ferris-wheel', price: 1800, perWeek: 1 },
  bigWish: { picture: 'shooting-star', price: 2500, perWeek: 1 },
} as const satisfies Record<string, TreatIdea>
