import type { PictureId } from './pictures'

/** What a badge can count. `services/fame/measures.ts` says how each is worked out. */
export type Measure =
  | 'quests'
  | 'chores'
  | 'morning'
  | 'afternoon'
  | 'evening'
  | 'weekend'
  | 'stars'
  | 'hard'
  | 'bounties'
  | 'fights'
  | 'caughtUp'
  | 'team'
  | 'cheers'
  | 'bosses'
  | 'streak'
  | 'level'
  | 'earned'
  | 'saved'
  | 'goals'
  | 'rewards'
  | 'casts'
  | 'tools'

export type Metal = 'bronze' | 'silver' | 'gold' | 'crystal'

export interface BadgeRule {
  measure: Measure
  goal: number
  picture: PictureId
  metal: Metal
}

const badge = (measure: Measure, goal: number, picture: PictureId, metal: Metal): BadgeRule => ({
  measure,
  goal,
  picture,
  metal,
})

/**
 * By shelf. A badge is named in `badgeNames.<id>`, and its hint is `badgeHints.<measure>`. Ids are
 * saved in families' records, so they are never renamed.
 */
export const BADGE_SHELVES = {
  quests: {
    'first-quest': badge('quests', 1, 'seedling', 'bronze'),
    'quests-10': badge('quests', 10, 'scroll', 'bronze'),
    'quests-50': badge('quests', 50, 'world-map', 'silver'),
    'quests-100': badge('quests', 100, 'hundred-points', 'silver'),
    'quests-500': badge('quests', 500, 'mountain', 'gold'),
    'quests-1000': badge('quests', 1000, 'castle', 'gold'),
    'quests-3000': badge('quests', 3000, 'unicorn', 'crystal'),
    'chores-250': badge('chores', 250, 'paw-prints', 'silver'),
    'chores-2500': badge('chores', 2500, 'hiking-boot', 'gold'),
  },
  streaks: {
    'streak-3': badge('streak', 3, 'sparkles', 'bronze'),
    'streak-7': badge('streak', 7, 'fire', 'bronze'),
    'streak-14': badge('streak', 14, 'high-voltage', 'silver'),
    'streak-30': badge('streak', 30, 'spiral-calendar', 'gold'),
    'streak-100': badge('streak', 100, 'comet', 'crystal'),
  },
  times: {
    'morning-10': badge('morning', 10, 'sunrise', 'bronze'),
    'morning-200': badge('morning', 200, 'chicken', 'gold'),
    'afternoon-10': badge('afternoon', 10, 'sun', 'bronze'),
    'afternoon-200': badge('afternoon', 200, 'sunflower', 'gold'),
    'evening-10': badge('evening', 10, 'crescent-moon', 'bronze'),
    'evening-200': badge('evening', 200, 'owl', 'gold'),
    'weekend-25': badge('weekend', 25, 'kite', 'silver'),
  },
  feats: {
    'first-fight': badge('fights', 1, 'crossed-swords', 'bronze'),
    'fights-25': badge('fights', 25, 'shield', 'silver'),
    'first-hard': badge('hard', 1, 'lion', 'silver'),
    'stars-100': badge('stars', 100, 'glowing-star', 'silver'),
    'stars-1000': badge('stars', 1000, 'shooting-star', 'gold'),
    'first-bounty': badge('bounties', 1, 'bullseye', 'bronze'),
    'bounties-25': badge('bounties', 25, 'bow-and-arrow', 'gold'),
    'caught-up': badge('caughtUp', 1, 'turtle', 'bronze'),
  },
  together: {
    'first-team': badge('team', 1, 'handshake', 'bronze'),
    'team-25': badge('team', 25, 'people-hugging', 'gold'),
    'first-cheer': badge('cheers', 1, 'love-letter', 'bronze'),
    'cheers-25': badge('cheers', 25, 'red-heart', 'silver'),
    'first-boss': badge('bosses', 1, 'trophy', 'silver'),
    'bosses-10': badge('bosses', 10, 'sauropod', 'gold'),
    'bosses-50': badge('bosses', 50, 'dragon', 'crystal'),
  },
  growing: {
    'level-2': badge('level', 2, 'frog', 'bronze'),
    'level-5': badge('level', 5, 'butterfly', 'bronze'),
    'level-10': badge('level', 10, 'deciduous-tree', 'silver'),
    'level-20': badge('level', 20, 'rocket', 'gold'),
    'level-40': badge('level', 40, 'crown', 'crystal'),
    'first-cast': badge('casts', 1, 'magic-wand', 'bronze'),
    'tools-3': badge('tools', 3, 'toolbox', 'bronze'),
    'tools-8': badge('tools', 8, 'thors-hammer', 'gold'),
  },
  gold: {
    'earned-100': badge('earned', 100, 'coin', 'bronze'),
    'earned-1000': badge('earned', 1000, 'money-bag', 'silver'),
    'earned-10000': badge('earned', 10_000, 'gem-stone', 'crystal'),
    'saved-10': badge('saved', 10, 'pig-face', 'bronze'),
    'saved-250': badge('saved', 250, 'bank', 'gold'),
    'first-goal': badge('goals', 1, 'rainbow', 'silver'),
    'first-reward': badge('rewards', 1, 'wrapped-gift', 'bronze'),
  },
} satisfies Record<string, Record<string, BadgeRule>>

export type Shelf = keyof typeof BADGE_SHELVES
export type BadgeId = { [Each in Shelf]: keyof (typeof BADGE_SHELVES)[Each] }[Shelf]

export interface Badge extends BadgeRule {
  id: BadgeId
  shelf: Shelf
}

export const BADGES: readonly Badge[] = Object.entries(BADGE_SHELVES).flatMap(([shelf, rules]) =>
  Object.entries(rules).map(([id, rule]) => ({ ...rule, id: id as BadgeId, shelf: shelf as Shelf })),
)
