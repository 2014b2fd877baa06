import { flat, GOLD, inked, line, oval, type Shape, sparkle, star } from '@/components/art/shapes'
import { at, awning, box, CREAM, flag, moon, PURPLE, RED, TEAL, WOOD } from '@/components/art/town/parts'
import type { PictureId } from '@/content/pictures'
import type { PropArt } from '../../art/areaArt'
import { glow, picture, repeated, shadow, standing } from '../../art/scenery/drawing'
import { paperLantern } from './artLights'

const VELVET = '#5b34d1'
const MIDNIGHT = '#2f1c6e'

/** The strokes of the letters on the sign, each 10 wide and 14 high. */
const LETTERS: Record<string, string> = {
  A: 'M0 14L5 0l5 14M2 10h6',
  C: 'M10 2C-3-5-3 19 10 12',
  D: 'M0 0v14C13 15 13-1 0 0',
  E: 'M9 0H0v14h9M0 7h7',
  L: 'M1 0v14h9',
  M: 'M-.5 14V0L5 9l5.5-9v14',
  N: 'M0 14V0l10 14V0',
  O: oval(5, 7, 5, 7),
  R: 'M0 14V0C12-1 12 9 0 8h4l6 6',
  S: 'M9 1C-1-3-2 6 5 7s6 10-5 6',
  T: 'M0 0h10M5 0v14',
  U: 'M0 0v8c0 8 10 8 10 0V0',
  V: 'M0 0l5 14l5-14',
  "'": 'M6-1L4 4',
}

const lettering = (text: string, top: number, scale: number, colour: string): Shape[] =>
  [...text].flatMap((letter, n) => {
    const strokes = LETTERS[letter]
    return strokes
      ? at(((n - text.length / 2) * 15 + 2.5) * scale, top, scale, [line(strokes, 2.6, colour)])
      : []
  })

const turret = (x: number): Shape[] => [
  ...at(x, -204, 1, flag(GOLD)),
  inked(`M${x} -208q14 62 58 92h-116q44-30 58-92Z`, RED),
  flat(star(x, -142, 13), GOLD),
]

const curtain = (side: number): Shape[] => [
  inked(`M${side * 220} -110h${side * -70}q0 80 ${side * 50} 112l${side * -16} 52h${side * 36}Z`, RED),
  line(`M${side * 198} 2h${side * 22}`, 6, GOLD),
]

const CURIOS: PictureId[] = [
  'alembic',
  'ringed-planet',
  'nesting-dolls',
  'spell-book',
  'top-hat',
  'compass',
  'carousel-horse',
  'magic-wand',
  'gem-stone',
  'crown',
  'mirror',
  'performing-arts',
]
const SHELF_PLACES = [-134, -98, -62, 62, 98, 134]

const marvels: PropArt = () => ({
  shapes: [
    inked(box(-218, -116, 436, 168), MIDNIGHT),
    flat(oval(0, -8, 44, 56), PURPLE, 0.5),
    flat(sparkle(0, -66, 12) + sparkle(-26, -46, 6) + sparkle(27, -50, 7), GOLD),
    inked(
      box(-158, -54, 116, 7) + box(42, -54, 116, 7) + box(-158, -12, 116, 7) + box(42, -12, 116, 7),
      WOOD,
    ),
    ...curtain(-1),
    ...curtain(1),
    ...turret(-172),
    ...turret(172),
    inked('M0-246q50 84 170 130h-340q120-46 170-130Z', VELVET),
    inked(moon(0, -260, 19), GOLD),
    ...awning(-232, -120, 464, 20, 15, VELVET),
    inked(box(-136, -192, 272, 84, 20), GOLD),
    inked(box(-127, -183, 254, 66, 13), MIDNIGHT),
    ...lettering("MADAM NOCTURNE'S", -174, 0.95, CREAM),
    ...lettering('MARVELS', -152, 1.85, GOLD),
    flat(sparkle(-111, -138, 9) + sparkle(111, -138, 9), CREAM),
    ...paperLantern(-180, -66, TEAL),
    ...paperLantern(180, -66, TEAL),
  ],
  box: [-240, -286, 480, 346],
  pictures: CURIOS.map((id, n) => picture(id, SHELF_PLACES[n % 6] ?? 0, n < 6 ? -69 : -27, 30)),
  lights: [glow(0, -150, 210, '#ffe9b0'), glow(-130, -10, 190, '#ecc8ff'), glow(130, -10, 190, '#ecc8ff')],
})

const marvelsCounter: PropArt = ({ isKept }) =>
  standing(
    264,
    104,
    [
      shadow(128, -3),
      inked(box(-120, -52, 240, 48), VELVET),
      flat(
        repeated(7, (n) => (n % 2 ? moon(n * 32 - 96, -26, 10) : star(n * 32 - 96, -25, 11))),
        GOLD,
      ),
      inked(box(-125, -67, 250, 20, 5), GOLD),
    ],
    {
      pictures: isKept
        ? [
            picture('high-voltage', -98, -72, 38),
            picture('crystal-ball', -54, -74, 44),
            picture('cocoon', 54, -72, 40),
            picture('sparkles', 98, -72, 38),
          ]
        : [],
      lights: [glow(0, -10, 190)],
    },
  )

const carpet: PropArt = () =>
  standing(140, 104, [
    inked(box(-62, -96, 124, 86, 8), '#c93f77'),
    line(box(-52, -86, 104, 66, 5), 3, GOLD),
    flat(sparkle(0, -53, 26), GOLD),
  ])

export const MARVELS = { marvels, marvelsCounter, carpet }
