import { flat, GOLD, inked, line, oval, type Shape, star, WHITE } from '@/components/art/shapes'
import {
  at,
  awning,
  BLUE,
  box,
  CREAM,
  DARK_WOOD,
  GREEN,
  heart,
  ORANGE,
  PURPLE,
  RED,
  SHADE,
  TEAL,
  WOOD,
} from '@/components/art/town/parts'
import type { PictureId } from '@/content/pictures'
import type { Drawing, PropArt } from '../../art/areaArt'
import { glow, picture, repeated, shadow, standing } from '../../art/scenery/drawing'
import { paperLantern, steam } from './artLights'

/** Each has its eaves at about y = -25, over a stall 150 wide. */
const ROOFS = {
  striped: (colour: string): Shape[] => awning(-80, -62, 160, 34, 7, colour),
  pagoda: (colour: string): Shape[] => [
    inked('M-86-40q32 0 46-30h80q14 30 46 30q-4 18-24 18h-124q-20 0-24-18Z', colour),
    line('M-34-62q-6 20-20 32M-12-62l-6 32M12-62l6 32M34-62q6 20 20 32', 3, WHITE, 0.5),
  ],
  dome: (colour: string): Shape[] => [
    inked(`M-80-30q4-46 80-46t80 46${repeated(5, () => 'a16 11 0 0 1-32 0')}Z`, colour),
    flat(oval(-52, -42, 7) + oval(52, -42, 7) + oval(-32, -60, 5) + oval(32, -60, 5), WHITE, 0.7),
  ],
  peak: (colour: string): Shape[] => [
    inked(`M0-84q24 38 80 50${repeated(8, () => 'l-10 13l-10-13')}q56-12 80-50Z`, colour),
    line('M-62-37h124', 4, GOLD),
  ],
}

const TRIMS = {
  stars: (x: number): string => star(x, -26, 10),
  spots: (x: number): string => oval(x, -26, 7),
  hearts: (x: number): string => heart(x, -26, 8),
}

interface Stall {
  colour: string
  roof: keyof typeof ROOFS
  trim: keyof typeof TRIMS
  /** The first is on its sign too. */
  wares: [PictureId, PictureId, PictureId, PictureId]
  /** What hangs at the back. A hot stall has steam there instead. */
  stock: PictureId | 'steam'
  /** The animal who minds a stall that none of the folk keep. */
  minder?: PictureId
}

const STALLS: Record<string, Stall> = {
  fruiterer: {
    colour: ORANGE,
    roof: 'striped',
    trim: 'spots',
    wares: ['tangerine', 'lemon', 'coconut', 'melon'],
    stock: 'grapes',
  },
  cook: {
    colour: RED,
    roof: 'pagoda',
    trim: 'spots',
    wares: ['pot-of-food', 'bowl-with-spoon', 'ladle', 'pot-of-food'],
    stock: 'steam',
  },
  baker: {
    colour: WOOD,
    roof: 'dome',
    trim: 'hearts',
    wares: ['bread', 'croissant', 'pretzel', 'pie'],
    stock: 'steam',
  },
  beekeeper: {
    colour: '#f5b400',
    roof: 'dome',
    trim: 'spots',
    wares: ['honey-pot', 'honey-pot', 'candle', 'honey-pot'],
    stock: 'sunflower',
  },
  spicer: {
    colour: '#e8503a',
    roof: 'peak',
    trim: 'stars',
    wares: ['hot-pepper', 'peanuts', 'peanuts', 'amphora'],
    stock: 'hot-pepper',
  },
  teaBrewer: {
    colour: TEAL,
    roof: 'pagoda',
    trim: 'hearts',
    wares: ['teapot', 'teacup-without-handle', 'teacup-without-handle', 'teapot'],
    stock: 'steam',
  },
  petKeeper: {
    colour: BLUE,
    roof: 'striped',
    trim: 'hearts',
    wares: ['paw-prints', 'bone', 'yarn', 'pet-bowl'],
    stock: 'ribbon',
  },
  cheese: {
    colour: GREEN,
    roof: 'peak',
    trim: 'spots',
    wares: ['cheese-wedge', 'olive', 'grapes', 'cheese-wedge'],
    stock: 'cheese-wedge',
    minder: 'mouse',
  },
  sweets: {
    colour: '#ff8ad0',
    roof: 'striped',
    trim: 'hearts',
    wares: ['lollipop', 'candy', 'doughnut', 'cupcake'],
    stock: 'candy',
    minder: 'flamingo',
  },
  pancakes: {
    colour: PURPLE,
    roof: 'striped',
    trim: 'stars',
    wares: ['pancakes', 'strawberry', 'egg', 'pancakes'],
    stock: 'steam',
    minder: 'otter',
  },
  ices: {
    colour: '#7fb2ff',
    roof: 'dome',
    trim: 'stars',
    wares: ['soft-ice-cream', 'ice', 'ice', 'shaved-ice'],
    stock: 'snowflake',
    minder: 'penguin',
  },
  lanterns: {
    colour: '#7d5cf0',
    roof: 'pagoda',
    trim: 'stars',
    wares: ['diya-lamp', 'candle', 'sparkler', 'lantern'],
    stock: 'glowing-star',
    minder: 'owl',
  },
}

/** It reaches down past its foot to the counter, so that the keeper stands inside it. */
function back({ colour, roof, wares, stock }: Stall): Drawing {
  return {
    shapes: [
      inked(box(-68, -54, 136, 100), colour),
      flat(box(-66, -52, 132, 96), SHADE, 0.45),
      flat(oval(0, 4, 50, 38), '#ffe27a', 0.28),
      inked(box(-73, -54, 9, 104) + box(64, -54, 9, 104), DARK_WOOD),
      ...at(0, -20, 1, ROOFS[roof](colour)),
      inked(oval(0, -80, 22), CREAM),
      ...paperLantern(-72, -22, GOLD),
      ...paperLantern(72, -22, GOLD),
    ],
    box: [-98, -110, 196, 166],
    pictures: [
      picture(wares[0], 0, -80, 32),
      ...(stock === 'steam' ? [] : [-44, 44].map((x) => picture(stock, x, -20, 24))),
    ],
    lights: [glow(0, -10, 125)],
  }
}

function counter({ colour, trim, wares, stock, minder }: Stall, isKept: boolean): Drawing {
  const shapes = [
    shadow(78, -3),
    inked(box(-70, -54, 140, 50), colour),
    flat(
      repeated(5, (n) => TRIMS[trim](n * 26 - 52)),
      WHITE,
      0.85,
    ),
    inked(box(-75, -69, 150, 20, 5), CREAM),
  ]
  if (!isKept && !minder) return standing(164, 76, shapes)
  // The tall wares stand at the ends, clear of the keeper's face.
  const pictures = wares.map((id, n) =>
    n % 3 ? picture(id, n * 34 - 51, -62, 26) : picture(id, n * 34 - 51, -72, 38),
  )
  return standing(164, 144, stock === 'steam' ? [...shapes, ...steam(-51, -92), ...steam(51, -92)] : shapes, {
    pictures: minder ? [picture(minder, 0, -96, 62), ...pictures] : pictures,
    lights: [glow(0, -20, 125)],
  })
}

export const STALL_PROPS = Object.fromEntries(
  Object.entries(STALLS).flatMap(([name, stall]): [string, PropArt][] => [
    [`${name}Back`, () => back(stall)],
    [`${name}Counter`, ({ isKept }) => counter(stall, isKept)],
  ]),
)
