import type { TownDoor } from '@/components/hero/places'
import { flat, GOLD, inked, line, oval, type Shape, sparkle, star, WHITE } from '../shapes'
import {
  arch,
  at,
  awning,
  balloon,
  BLUE,
  box,
  BUSH,
  COIN,
  coins,
  CREAM,
  DARK_STONE,
  DARK_WOOD,
  door,
  flag,
  gift,
  GREEN,
  heart,
  moon,
  ORANGE,
  pane,
  potion,
  PURPLE,
  RED,
  SHADE,
  STONE,
  TEAL,
  WOOD,
} from './parts'
import { valeArch } from './valeArch'

// Each stands on y = 188 in a box of 200 × 200. `glass` is its windows' colour, which follows the hour.

const home = (glass: string): Shape[] => [
  inked(box(132, 44, 22, 50), '#e9795a'),
  inked(box(128, 38, 30, 11), CREAM),
  inked('M34 188V112L100 56L166 112V188Z', CREAM),
  flat('M36 116L100 68L164 116v12L100 80L36 128Z', SHADE, 0.12),
  inked('M100 36L184 108q4 14-12 14L100 64L28 122q-16 0-12-14Z', RED),
  line('M100 48L40 100', 4, WHITE, 0.45),
  inked(heart(100, 102, 12), glass),
  ...door(100, 188, 36, 58, BLUE),
  ...[57, 143].flatMap((x) => [...pane(x, 162, 24, 30, glass), inked(box(x - 16, 161, 32, 8), WOOD)]),
  ...at(26, 190, 0.9, BUSH),
  ...at(176, 190, 0.8, BUSH),
]

const hotel = (glass: string): Shape[] => [
  inked(box(36, 62, 128, 126), '#c9adff'),
  flat('M38 64H162v14H38Z', SHADE, 0.14),
  inked('M26 68L46 30H154L174 68Z', '#5b34d1'),
  line('M44 56h26M130 56h26M52 43h18M130 43h18', 3, PURPLE),
  inked(oval(100, 36, 26), '#3b2580'),
  flat(moon(99, 36, 16), GOLD),
  flat(sparkle(111, 28, 6), WHITE),
  ...[60, 100, 140].flatMap((x) => pane(x, 112, 22, 30, glass)),
  inked(box(32, 118, 136, 8), CREAM),
  ...[54, 146].flatMap((x) => pane(x, 170, 18, 30, glass)),
  inked(box(82, 146, 36, 42), glass),
  line('M100 150v38', 2),
  ...awning(70, 130, 60, 17, 5, RED),
  ...at(28, 190, 0.75, BUSH),
  ...at(172, 190, 0.75, BUSH),
]

const hospital = (glass: string): Shape[] => [
  inked(box(16, 112, 168, 76), '#e4f6ff'),
  inked('M8 116L22 90H178L192 116Z', TEAL),
  inked('M60 188V62L100 36L140 62V188Z', WHITE),
  inked('M100 20L152 56q2 14-10 12L100 42L58 68q-12 2-10-12Z', TEAL),
  inked(heart(100, 92, 25), RED),
  line('M100 85v18M91 94h18', 6, WHITE),
  ...[38, 162].flatMap((x) => pane(x, 166, 24, 34, glass)),
  inked(arch(100, 188, 46, 56), glass),
  line('M100 132v56M94 162v8M106 162v8', 2.5),
  inked(box(68, 183, 64, 8), STONE),
]

const shop = (glass: string): Shape[] => [
  inked('M26 188V70H62a38 34 0 0 1 76 0H174V188Z', ORANGE),
  line('M36 84h14M150 84h14M142 94h12M44 94h12', 3, '#dd6a1e'),
  inked(oval(100, 68, 27), CREAM),
  ...at(100, 88, 0.9, potion(RED)),
  inked(box(36, 124, 76, 48), glass),
  ...at(58, 171, 0.62, potion(BLUE)),
  ...at(90, 171, 0.62, potion(GREEN)),
  inked(box(31, 170, 86, 8), WOOD),
  ...door(144, 188, 34, 56, DARK_WOOD),
  ...awning(14, 102, 172, 20, 7, '#35b765'),
]

const stall = (): Shape[] => [
  ...at(182, 132, 0.95, balloon(BLUE)),
  ...at(16, 124, 0.85, balloon(GREEN)),
  inked(box(34, 92, 132, 70), '#7a2f6e'),
  inked(box(28, 92, 9, 96) + box(163, 92, 9, 96), WOOD),
  ...at(100, 32, 1, flag(GOLD)),
  inked('M100 28Q70 66 26 82H174Q130 66 100 28Z', RED),
  inked('M100 28Q88 60 66 82H88ZM100 28Q112 60 134 82H112Z', WHITE),
  ...awning(20, 80, 160, 14, 7, RED),
  ...at(62, 154, 0.85, gift(BLUE)),
  ...at(100, 154, 1.05, gift(PURPLE)),
  ...at(138, 154, 0.8, gift(GREEN)),
  inked(box(28, 158, 144, 30), GOLD),
  flat(star(60, 175, 9) + star(100, 175, 9) + star(140, 175, 9), RED),
  inked(box(20, 152, 160, 10), CREAM),
]

const bank = (glass: string): Shape[] => [
  ...at(100, 30, 0.9, flag(RED)),
  inked('M58 72a42 44 0 0 1 84 0Z', GOLD),
  line('M72 54q6-14 18-17', 4, WHITE, 0.7),
  inked(box(32, 100, 136, 76), DARK_STONE),
  inked(arch(100, 174, 34, 52), glass),
  line('M100 122v52', 2),
  ...[36, 62, 122, 148].map((x) => inked(box(x, 104, 16, 68), WHITE)),
  inked('M100 50L180 96H20Z', STONE),
  inked(box(20, 96, 160, 12), WHITE),
  ...at(100, 77, 0.85, COIN),
  inked(box(24, 170, 152, 10), STONE),
  inked(box(14, 179, 172, 10), WHITE),
]

/** A house in the shape of a money bag. */
const wallet = (glass: string): Shape[] => [
  ...at(86, 36, 0.8, COIN),
  ...at(112, 32, 0.9, COIN),
  inked('M78 74L60 38q14-6 22 4q18-10 36 0q8-10 22-4L122 74Z', '#f0ad5c'),
  inked('M78 70C30 96 14 150 34 178q8 10 26 10h80q18 0 26-10C186 150 170 96 122 70Z', '#f0ad5c'),
  flat('M130 80C176 112 178 176 150 186H128C158 166 156 116 130 80Z', '#c9772e', 0.55),
  line('M66 94Q52 106 45 122', 5, WHITE, 0.55),
  inked(box(70, 64, 60, 13, 6), RED),
  ...at(100, 104, 1.05, COIN),
  ...door(100, 188, 36, 54, '#5b34d1'),
  ...[58, 142].flatMap((x) => pane(x, 162, 20, 26, glass)),
  ...at(178, 190, 0.8, coins(3)),
]

/** A notice board. The Crier stands in front of it. */
const crier = (): Shape[] => [
  inked(box(112, 70, 10, 116) + box(180, 70, 10, 116), DARK_WOOD),
  inked(box(106, 76, 90, 74), WOOD),
  inked('M100 78L151 48L202 78Z', RED),
  inked(box(148, 86, 38, 30), CREAM),
  line('M156 97h22M156 106h14', 2.5, DARK_WOOD),
]

const badges = (glass: string): Shape[] => [
  ...[40, 160].flatMap((x) => [
    inked(box(x - 19, 96, 38, 92), DARK_STONE),
    ...at(x, 58, 0.8, flag(GOLD)),
    inked(`M${x} 52l25 48h-50Z`, '#3d8df0'),
    ...pane(x, 146, 16, 26, glass),
  ]),
  inked('M56 188V44h18v12h17V44h18v12h17V44h18V188Z', STONE),
  line('M64 136h12M124 146h12M64 166h8', 3, DARK_STONE),
  inked('M76 66h18l12 28-14 6Z', BLUE),
  inked('M124 66h-18l-12 28 14 6Z', RED),
  inked(oval(100, 110, 21), GOLD),
  flat(star(100, 110, 14), WHITE),
  ...door(100, 188, 38, 46, '#3d8df0'),
]

/** The town's gate, with the road to the temples seen through it. */
const world = (): Shape[] => [
  inked('M22 188V70h156V188Z', STONE),
  inked('M10 74L100 26l90 48Z', TEAL),
  inked('M96 56q-8-14-32-12q6 18 32 18ZM104 56q8-14 32-12q-6 18-32 18Z', WHITE),
  inked(oval(100, 56, 9), GOLD),
  inked(arch(100, 188, 100, 104), BLUE),
  flat('M52 156l26-38 20 26 20-34 30 46Z', PURPLE),
  flat('M70 130l8-12 9 12-8 4ZM110 124l8-14 9 14-8 4Z', WHITE),
  flat('M52 186V154q48-14 96 0v32Z', GREEN),
  flat('M76 186q28-16 20-38h8q16 20 20 38Z', CREAM),
  line('M30 104h12M158 124h12M30 150h10M160 164h10', 3, DARK_STONE),
  inked(box(16, 174, 36, 14) + box(148, 174, 36, 14), DARK_STONE),
]

const depths = (): Shape[] => [
  inked(box(40, 62, 13, 76) + box(147, 62, 13, 76), DARK_WOOD),
  inked('M26 134v40q74 30 148 0v-40Z', DARK_STONE),
  line('M30 158q70 26 140 0M62 150v16M138 150v16M100 172v14', 3, '#8873c4'),
  inked(oval(100, 134, 74, 20), STONE),
  inked(oval(100, 134, 56, 12), SHADE),
  flat(oval(100, 138, 34, 6), ORANGE, 0.8),
  inked(box(46, 78, 108, 10), WOOD),
  line('M88 88v50M112 88v50M88 102h24M88 116h24M88 130h24', 5, GOLD),
  inked('M18 72L60 22h80l42 50Z', PURPLE),
  flat(sparkle(68, 108, 9) + sparkle(132, 112, 7), GOLD),
]

const BUILDINGS: Record<TownDoor, (glass: string, isLit: boolean) => Shape[]> = {
  home,
  hotel,
  hospital,
  shop,
  stall,
  bank,
  wallet,
  crier,
  badges,
  world,
  depths,
  vale: (_, isLit) => valeArch(isLit),
}

export function drawBuilding(place: TownDoor, isLit: boolean): Shape[] {
  return [flat(oval(100, 188, 98, 10), SHADE, 0.2), ...BUILDINGS[place](isLit ? '#ffe27a' : '#a8e6ff', isLit)]
}
