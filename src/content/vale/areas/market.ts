import type { Area, Cell, Prop } from '../area'
import type { FolkId } from '../people'
import { each, round, run, soft } from '../placing'

/** Where each of the folk stands. */
const KEEPERS = {
  teaBrewer: [7, 11],
  spicer: [13, 11],
  beekeeper: [7, 17],
  petKeeper: [13, 17],
  baker: [3, 23],
  fruiterer: [7, 23],
  cook: [13, 23],
} satisfies Partial<Record<FolkId, Cell>>

/** These are minded by animals, who are part of the drawing. Each has a find, which is its nightly treat. */
const SIDESHOWS: Record<string, Cell> = {
  lanterns: [3, 6],
  cheese: [3, 11],
  sweets: [17, 11],
  pancakes: [3, 17],
  ices: [17, 23],
}

/** A back and a counter, so that whoever stands on this square shows between them. */
const stall = (name: string, [x, y]: Cell, keeper?: FolkId): Prop[] => [
  { art: `${name}Back`, at: [x - 1, y - 1], size: [3, 1] },
  keeper
    ? { art: `${name}Counter`, at: [x - 1, y + 1], size: [3, 1], keeper }
    : { art: `${name}Counter`, at: [x - 1, y], size: [3, 2], find: `market-${name}` },
]

export const MARKET: Area = {
  id: 'market',
  map: [
    '#####################',
    '#####################',
    '#####################',
    '#................~~~#',
    '#...............~~~~#',
    '#...............~~~~#',
    '#....._________.~~~~#',
    '#....._________.....#',
    '#.====_________====.#',
    '#.====_________====.#',
    '#........___........#',
    '#........___........#',
    '#........___........#',
    '#.=======___=======.#',
    '#.=======___=======.#',
    '#........___........#',
    '#........___....,,,,#',
    '#........___....,,,,#',
    '#........___....,,,,#',
    '#.=======___===..,..#',
    '#.=======___=======.#',
    '#........___........#',
    '#........___........#',
    '#........___........#',
    '#........___........#',
    '#.======_____======.#',
    '#.======_____======.#',
    '#......._____.......#',
    '#####################',
  ],
  props: [
    { art: 'marvels', at: [6, 3], size: [9, 3] },
    { art: 'marvelsCounter', at: [8, 7], size: [5, 1], keeper: 'curator' },
    ...Object.entries(KEEPERS).flatMap(([keeper, at]) => stall(keeper, at, keeper as FolkId)),
    ...Object.entries(SIDESHOWS).flatMap(([name, at]) => stall(name, at)),
    ...run([9, 11], [9, 23], 6).map((at): Prop => ({ art: 'lanternString', at, size: [3, 1], body: 'soft' })),
    { art: 'carpet', at: [9, 8], size: [3, 2], body: 'flat' },
    { art: 'floatingLights', at: [16, 4], size: [4, 3], body: 'flat' },
    { art: 'petBed', at: [19, 16], body: 'flat' },
    ...each('fence', ...run([16, 15], [19, 15]), [16, 19], [18, 19], [19, 19]),
    ...each('fenceEnd', [15, 15], [15, 19]),
    ...each('fenceSide', ...run([15, 16], [15, 18])),
    ...each('lanternTree', [1, 3], [4, 2], [16, 2], [20, 3], [0, 10], [20, 10], [0, 16], [0, 22], [20, 22]),
    ...each('lanternTree', [0, 28], [20, 28]),
    ...each('lanternPost', [5, 12], [15, 12], [5, 18], [5, 24], [15, 24], [19, 14]),
    ...each('brazier', [6, 7], [14, 7], [7, 27], [13, 27]),
    ...each('teaTable', [4, 27], [16, 27]),
    ...each('barrel', [1, 12], [19, 24]),
    ...each('crate', [1, 24], [19, 12], [1, 18]),
    ...soft('glowcaps', [1, 8], [19, 8], [5, 5], [15, 5], [2, 27], [18, 27], [19, 20]),
  ],
  portals: [{ to: 'village', at: [10, 26] }],
  doors: [],
  marks: { ...KEEPERS, curator: [10, 6], pen: [17, 17] },
  patches: [],
  finds: [
    { id: 'market-marvels', at: [7, 8], art: 'starBoard' },
    { id: 'market-wish', at: [17, 7], art: 'telescope' },
    { id: 'market-lanterns', at: [4, 8], art: 'spareLantern', gives: { reed: 1 }, isNightly: true },
    { id: 'market-cheese', at: [2, 13], art: 'cheeseBoard', gives: { olive: 1 }, isNightly: true },
    { id: 'market-sweets', at: [18, 13], art: 'sweetsBoard', gives: { bubbles: 1 }, isNightly: true },
    { id: 'market-pancakes', at: [2, 19], art: 'pancakesBoard', gives: { egg: 1 }, isNightly: true },
    { id: 'market-ices', at: [18, 25], art: 'icesBoard', gives: { ice: 1 }, isNightly: true },
  ],
  animals: [],
  snails: [
    round('market-snail-1', [3, 14], [6, 14], [4, 13]),
    round('market-snail-2', [15, 9], [18, 9], [16, 8]),
  ],
  nooks: [
    [1, 14],
    [19, 26],
    [15, 7],
  ],
}
