import type { BeastLook } from '@/model/art'

/** The parts that beasts are drawn from. Saves hold these names, so add to a list but never rename. */
export const BEAST_BODIES = ['fur', 'puff', 'slime', 'egg', 'block', 'pear'] as const
export type BeastBody = (typeof BEAST_BODIES)[number]

export const BEAST_COLOURS = ['grape', 'leaf', 'sky', 'berry', 'peach', 'teal', 'sun', 'stone'] as const
export type BeastColour = (typeof BEAST_COLOURS)[number]

export const BEAST_HORNS = [
  'horns',
  'ears',
  'feelers',
  'spikes',
  'wings',
  'sprout',
  'unicorn',
  'none',
] as const
export type BeastHorns = (typeof BEAST_HORNS)[number]

export const BEAST_EYES = [1, 2, 3] as const
export type BeastEyes = (typeof BEAST_EYES)[number]

export const BEAST_MOODS = ['grin', 'smirk', 'sleep', 'dizzy', 'grumpy', 'silly'] as const
export type BeastMood = (typeof BEAST_MOODS)[number]

export interface KnownLook extends BeastLook {
  body: BeastBody
  colour: BeastColour
  horns: BeastHorns
  eyes: BeastEyes
  mood: BeastMood
}

export const DEFAULT_LOOK: KnownLook = {
  body: 'fur',
  colour: 'grape',
  horns: 'horns',
  eyes: 2,
  mood: 'grin',
  arms: true,
}

export interface BeastPalette {
  light: string
  mid: string
  dark: string
}

export const BEAST_PALETTES: Record<BeastColour, BeastPalette> = {
  grape: { light: '#d3b0ff', mid: '#9a62f5', dark: '#5f30c4' },
  leaf: { light: '#c5f77c', mid: '#62cf4f', dark: '#23914a' },
  sky: { light: '#a8ecff', mid: '#42b4f5', dark: '#2569d1' },
  berry: { light: '#ffb6d0', mid: '#ff6699', dark: '#cc2d74' },
  peach: { light: '#ffdc8a', mid: '#ff9c3d', dark: '#dd5a1e' },
  teal: { light: '#9ffbe0', mid: '#2fd0b5', dark: '#0e8890' },
  sun: { light: '#fff7b0', mid: '#ffd633', dark: '#db9209' },
  stone: { light: '#e6e5f2', mid: '#a9a8c4', dark: '#68668f' },
}

/** A part from a later version is drawn as the default; the rest of the beast is kept. */
export function knownLook(look: BeastLook): KnownLook {
  return {
    body: BEAST_BODIES.find((body) => body === look.body) ?? DEFAULT_LOOK.body,
    colour: BEAST_COLOURS.find((colour) => colour === look.colour) ?? DEFAULT_LOOK.colour,
    horns: BEAST_HORNS.find((horns) => horns === look.horns) ?? DEFAULT_LOOK.horns,
    eyes: BEAST_EYES.find((eyes) => eyes === look.eyes) ?? DEFAULT_LOOK.eyes,
    mood: BEAST_MOODS.find((mood) => mood === look.mood) ?? DEFAULT_LOOK.mood,
    arms: look.arms,
  }
}

/** `random` gives a number from 0 up to, but not including, 1. */
export function randomLook(random: () => number): KnownLook {
  const pick = <Part>(parts: readonly [Part, ...Part[]]): Part =>
    parts[Math.floor(random() * parts.length)] ?? parts[0]
  return {
    body: pick(BEAST_BODIES),
    colour: pick(BEAST_COLOURS),
    horns: pick(BEAST_HORNS),
    eyes: pick(BEAST_EYES),
    mood: pick(BEAST_MOODS),
    arms: pick([true, true, false]),
  }
}
