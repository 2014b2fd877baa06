import { flat, oval, type Shape } from '../shapes'
import { clouds, pines, soft, stars, strewn, tufts } from './nature'

export type MeadowTime = 'day' | 'evening' | 'night'

interface Light {
  /** From the top of the sky to the horizon. */
  sky: readonly [string, string, string]
  heavens: Shape[]
  cloud: string
  cloudOpacity: number
  mountain: string
  snow: string
  hills: readonly [far: string, middle: string, near: string]
  pine: string
  grass: string
  petal: string
}

export const LIGHTS: Record<MeadowTime, Light> = {
  day: {
    sky: ['#3d9df5', '#93dcff', '#fff0cf'],
    heavens: [flat(oval(740, 150, 74), '#fff6c9', 0.3), flat(oval(740, 150, 48), '#fff1a0')],
    cloud: '#fff',
    cloudOpacity: 0.88,
    mountain: '#9db4f5',
    snow: '#eef4ff',
    hills: ['#7fd98a', '#56c56c', '#38a85f'],
    pine: '#2fa56a',
    grass: '#2a9150',
    petal: '#fffaf0',
  },
  evening: {
    sky: ['#6b58d6', '#ffab9a', '#ffe3a0'],
    heavens: [flat(oval(500, 340, 120), '#ffe9a3', 0.35), flat(oval(500, 340, 74), '#ffe27a')],
    cloud: '#ffd3ec',
    cloudOpacity: 0.7,
    mountain: '#a884dc',
    snow: '#ffdfe6',
    hills: ['#7cbf80', '#4fa871', '#318a65'],
    pine: '#287f6c',
    grass: '#227254',
    petal: '#ffe6cf',
  },
  night: {
    sky: ['#1a1150', '#3b3aa0', '#7b6fd0'],
    heavens: [
      stars(340),
      flat(oval(736, 150, 74), '#fff6c9', 0.1),
      flat('M740 102a48 48 0 1 0 42 66a40 40 0 0 1-42-66Z', '#fff1b8'),
    ],
    cloud: '#b9b0f5',
    cloudOpacity: 0.22,
    mountain: '#2d2a7c',
    snow: '#7d7fcf',
    hills: ['#2f8484', '#226e74', '#185862'],
    pine: '#1a5666',
    grass: '#11454f',
    petal: '#ffe9a3',
  },
}

/** A phone shows only the middle third of the 1180 × 820 picture, so that has a little of everything. */
export function drawMeadow(light: Light): Shape[] {
  const [far, middle, near] = light.hills
  const flowers = strewn(17, 590, 800).map(([x, y]) => [1150 - x, y] as const)
  const petals = flowers.map(
    ([x, y]) => oval(x - 5, y, 4) + oval(x + 5, y, 4) + oval(x, y - 5, 4) + oval(x, y + 5, 4),
  )
  return [
    ...light.heavens,
    ...clouds(light.cloud, light.cloudOpacity, [
      [-30, 50, 1.1],
      [250, 26, 0.8],
      [420, 130, 0.9],
      [1080, 120, 1.3],
      [720, 250, 1.1],
    ]),
    soft(
      'M-20 400L60 270L170 390L330 250L470 420L620 300L760 420L900 280L1040 400L1160 290L1260 400V820H-20Z',
      light.mountain,
      30,
    ),
    soft(
      'M330 250l30 36-20-6-14 12-12-12-20 2ZM620 300l34 29-22-2-12 12-12-12-24 3ZM900 280l36 31-22-2-14 12-12-12-22 5Z',
      light.snow,
      30,
    ),
    flat('M0 410Q200 350 420 430T820 440T1180 410V820H0Z', far),
    ...pines(light.pine, [
      [8, 420, 1.2],
      [334, 420, 1.05],
      [410, 456, 0.75],
      [730, 498, 0.7],
      [796, 486, 1],
      [1100, 440, 0.8],
      [1170, 450, 1.3],
    ]),
    flat('M0 470Q260 420 560 560T1180 560V820H0Z', middle),
    flat('M0 700Q300 650 600 700T1180 680V820H0Z', near),
    tufts(light.grass, 715, 812),
    flat(petals.join(''), light.petal),
    flat(flowers.map(([x, y]) => oval(x, y, 3)).join(''), '#ffb52e'),
  ]
}
