import { flat, GOLD, inked, line, oval, type Shape, star, WHITE } from '@/components/art/shapes'
import { at, box, DARK_WOOD, door, moon, pane, RED, SHADE, WOOD } from '@/components/art/town/parts'
import type { PropArt } from '../../art/areaArt'
import { dots, fine, glow, hangingLamp, rod, shadow, standing, still } from '../../art/wild/parts'
import { toadstool } from '../../art/wild/plants'
import { RIPPLE, SLIME } from './artPond'

const STILTS = [-78, -36, 36, 78]
const ripple = (x: number): Shape => line(oval(x, -12, 14, 5), 2, RIPPLE)

/** Its roof is a witch's hat. */
const stiltHouse: PropArt = ({ isLit }) => {
  const glass = isLit ? '#fff1a0' : '#c9f8e6'
  return standing(
    220,
    258,
    [
      flat(oval(0, -20, 92, 16), SHADE, 0.18),
      ...STILTS.map(ripple),
      ...rod('M-78-18l42-30M78-18L36-48', 2, DARK_WOOD),
      ...rod(STILTS.map((x) => `M${x}-54V-15`).join(''), 7, DARK_WOOD),
      inked('M-62-58l-7-84H69l-7 84Z', '#f5d9a0'),
      line('M-48-60l-5-76M-26-60l-2-76M26-60l2-76M48-60l5-76', 2, SHADE, 0.18),
      ...door(0, -58, 36, 58, '#2fb58f'),
      flat(moon(-1, -98, 6), GOLD),
      ...pane(-42, -80, 24, 32, glass),
      ...pane(42, -80, 24, 32, glass),
      inked(box(-92, -60, 184, 13, 5), WOOD),
      ...rod('M-13-52V0M13-52V0M-13-38h26M-13-24h26M-13-10h26', 2.5, '#e8b878'),
      inked('M-102-130Q-60-160 0-158T102-130Q0-110-102-130Z', '#6b45d6'),
      inked('M-54-146Q-30-190-16-228q14-32 48-20 20 8 24 28-18-14-30-4 6 44 28 78Q0-132-54-146Z', '#8a63f0'),
      inked('M-54-146l11-20Q0-154 43-166l11 20Q0-132-54-146Z', SLIME),
      fine(box(-11, -162, 22, 24), GOLD),
      flat(star(-6, -192, 9) + star(10, -226, 6) + star(18, -178, 5), '#fff1b8'),
      fine(star(58, -212, 10), GOLD),
      ...hangingLamp(-88, -126, isLit),
      ...at(78, -61, 0.26, toadstool(RED, WHITE)),
    ],
    [glow(0, -90, 150), glow(-88, -100, 90)],
  )
}

const cauldron = still(
  62,
  80,
  [
    shadow(24),
    line('M-13-14l-4 8M13-14l4 8', 5),
    inked(oval(0, -27, 24, 19), '#4a3a85'),
    line('M-16-28q0 9 7 13', 3, '#8a7bc9'),
    inked(oval(0, -41, 22, 8), '#9dff6a'),
    fine(dots(5, -7, -46, 9, -57) + dots(3.5, -4, -70), '#d4ffb0'),
  ],
  [glow(0, -42, 120, '#b0ff80')],
)

export const WITCH = { stiltHouse, cauldron } satisfies Record<string, PropArt>
