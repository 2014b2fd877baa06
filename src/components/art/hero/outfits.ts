import type { HeroClass } from '@/model/terms'
import { flat, GOLD, inked, line, oval, sparkle, star, WHITE, type Shape } from '../shapes'

// A hero fills a 280 × 320 box and faces right. Every outfit has the same neck and wrists.

const LEATHER = '#7a4420'
const STEEL = '#cfd8ee'
const DARK_STEEL = '#8f9cc4'

const LEGS = 'M110 256h24v34h-24zM144 256h24v34h-24z'
const BOOTS = 'M106 282h30v26h-38q-4-14 8-16zM142 282h30v10q16 2 12 16h-42z'
const SLEEVES =
  'M112 184C92 196 80 214 84 228L102 238L118 212ZM164 184C184 194 196 196 210 190L218 210C198 220 178 218 162 212Z'
const WIDE_SLEEVES =
  'M112 182C90 192 76 210 72 230L108 242L120 212ZM164 182C182 192 196 192 208 186L216 230C194 230 176 222 162 212Z'
const CUFFS = 'M75 221L110 233L108 242L72 230ZM199 189L208 186L216 230L205 229Z'
const ROBE = 'M112 172H166L192 292Q138 306 86 292Z'
const HEM = 'M89 278Q138 292 189 278L192 292Q138 306 86 292Z'
const BELT = 'M103 230Q139 238 175 230L177 244Q139 252 101 244Z'
const BUCKLE = 'M134 230h10q6 0 6 6v9q0 6-6 6h-10q-6 0-6-6v-9q0-6 6-6Z'
const COLLAR = 'M104 174Q139 160 174 174Q168 200 139 202Q110 200 104 174Z'

export const OUTFITS: Record<HeroClass, Shape[]> = {
  warrior: [
    inked('M108 170C76 200 50 240 36 278C66 272 78 292 108 284C140 294 170 280 196 284L170 170Z', '#f0436f'),
    inked(LEGS, '#3b2580'),
    inked(BOOTS, DARK_STEEL),
    inked(SLEEVES, DARK_STEEL),
    inked('M104 238H174L182 268Q138 280 96 268Z', '#d12c58'),
    line('M122 250l-3 22M139 252v22M156 250l3 22'),
    inked('M110 172H168Q182 206 174 238H104Q96 206 110 172Z', STEEL),
    flat('M113 198Q110 214 113 226H120Q116 212 119 200Z', WHITE),
    inked(star(141, 210, 15), GOLD),
    inked(BELT, LEATHER),
    inked(BUCKLE, GOLD),
    inked('M88 202Q86 174 116 174Q124 196 88 202ZM192 200Q192 172 162 174Q156 196 192 200Z', GOLD),
  ],
  ranger: [
    line('M82 190L60 152M90 186L76 146'),
    inked('M62 158l-16-6l-2-16l16 6ZM78 152l-14-10l2-16l13 10Z', '#ff5f85'),
    inked('M108 170C84 196 68 230 60 266L82 260L92 278L112 266L186 268L170 170Z', '#1f7f4a'),
    inked('M60 178L88 164L120 232L96 244Z', '#a85f2e'),
    inked(LEGS, '#d9b077'),
    inked('M106 274h30v34h-40q-2-14 10-16zM142 274h30v18q18 0 16 16h-46z', LEATHER),
    inked(SLEEVES, '#fff1cf'),
    inked('M112 172H166L182 264L164 258L153 273L139 260L124 273L113 258L96 264Z', '#5fc95b'),
    inked('M110 190L120 184L174 228L166 236Z', '#a85f2e'),
    inked(BELT, LEATHER),
    inked(BUCKLE, STEEL),
    inked('M98 176Q139 158 180 176Q170 196 140 210Q108 198 98 176Z', '#1f7f4a'),
    inked('M132 208Q130 192 150 192Q152 210 132 208Z', GOLD),
  ],
  healer: [
    inked(BOOTS, '#d9a05b'),
    inked(WIDE_SLEEVES, '#fff1dc'),
    inked(CUFFS, '#2fd0b5'),
    inked(ROBE, '#fffaf0'),
    inked(HEM, '#2fd0b5'),
    inked('M124 190H154L159 274L139 286L119 274Z', '#9ffbe0'),
    inked('M101 232Q139 240 177 232L179 242Q139 250 99 242Z', GOLD),
    inked('M104 172Q139 160 174 172L186 196Q162 210 139 198Q116 210 92 196Z', '#2fd0b5'),
    inked('M139 228C112 210 128 192 139 205C150 192 166 210 139 228Z', '#ff5f85'),
  ],
  mage: [
    inked('M108 170C76 200 50 246 36 288C66 282 78 300 108 292C140 300 176 288 206 292L170 170Z', '#5b34d1'),
    flat(sparkle(66, 262, 9) + sparkle(82, 278, 5), GOLD),
    inked(BOOTS, '#a85f2e'),
    inked(WIDE_SLEEVES, '#2398e8'),
    inked(CUFFS, GOLD),
    inked(ROBE, '#3dbcff'),
    inked(HEM, GOLD),
    flat(sparkle(116, 264, 10) + sparkle(162, 266, 8) + sparkle(140, 272, 6) + sparkle(158, 216, 7), WHITE),
    inked(BELT, '#3b2580'),
    inked(star(139, 241, 14), GOLD),
    inked(COLLAR, '#7a4fe0'),
    inked(oval(139, 202, 9), GOLD),
  ],
}

// Weapons are drawn in the hero's own units, around a grip at 0, 0.

const SWORD: Shape[] = [
  inked('M-5-16h10v34h-10Z', LEATHER),
  inked(oval(0, 21, 7), GOLD),
  inked('M-11-20V-88L0-108L11-88V-20Z', '#eef3ff'),
  flat('M0-102L9-87V-22H0Z', '#b4c0e4'),
  inked('M-20-26h40a6 6 0 0 1 0 12h-40a6 6 0 0 1 0-12Z', GOLD),
  flat(sparkle(24, -90, 10), WHITE),
]

const SHIELD: Shape[] = [
  inked('M0-38Q16-28 34-28C36 8 24 30 0 42C-24 30-36 8-34-28Q-16-28 0-38Z', GOLD),
  inked('M0-28Q12-21 25-20C26 6 17 22 0 32C-17 22-26 6-25-20Q-12-21 0-28Z', '#2398e8'),
  flat(star(0, 0, 17), WHITE),
]

const BOW_LIMBS = 'M-22-80Q-26-68-16-56Q16 0-16 56Q-26 68-22 80'
const BOW: Shape[] = [
  line('M-22-70V70', 4),
  line('M-22-70V70', 1.5, WHITE),
  line(BOW_LIMBS, 14),
  line(BOW_LIMBS, 7, '#d98a3d'),
  line('M-3-20Q3 0-3 20', 7, '#5fc95b'),
]

const STAFF: Shape[] = [
  flat(oval(0, -84, 36), '#d6ffe9', 0.4),
  inked('M-5-62h10V98q-5 6-10 0Z', '#d9a05b'),
  inked(oval(0, -84, 22), GOLD),
  inked(oval(0, -84, 14), '#5ff0c0'),
  flat(oval(-4, -89, 4), WHITE),
  inked('M0-54Q-24-50-28-68Q-6-72 0-54Q6-72 28-68Q24-50 0-54Z', '#5fdc6b'),
  flat(sparkle(30, -108, 9), WHITE),
]

const WAND: Shape[] = [
  inked('M-6 26L-4-36H4L6 26Q0 32-6 26Z', '#7a4fe0'),
  flat(oval(0, -64, 30), '#bff3ff', 0.35),
  inked('M0-96L22-67L12-38H-12L-22-67Z', '#7fe0ff'),
  flat('M0-91L6-66L0-41H-10L-18-67Z', '#e6fbff'),
  inked('M-10-42h20a6 6 0 0 1 0 12h-20a6 6 0 0 1 0-12Z', GOLD),
  flat(sparkle(36, -78, 13) + sparkle(28, -42, 7), WHITE),
]

export const WEAPONS: Record<HeroClass, { left: Shape[]; right: Shape[] }> = {
  warrior: { left: SHIELD, right: SWORD },
  ranger: { left: [], right: BOW },
  healer: { left: [], right: STAFF },
  mage: { left: [], right: WAND },
}
