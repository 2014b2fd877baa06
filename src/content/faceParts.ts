/**
 * What a face can be made of, and only the friendly choices. The names are those of the
 * Adventurer drawings, but for the hair in `OWN_HAIR`; colours are six hex digits. Saves hold
 * these names, so add to a list but never rename.
 */
export const OWN_HAIR = ['afro', 'puffs', 'braids', 'headscarf'] as const
export type OwnHair = (typeof OWN_HAIR)[number]

export const FACE_CHOICES = {
  skin: ['ffe7d6', 'f8d5b8', 'f0c296', 'e0a273', 'c98d58', 'b0703c', '965a2e', '7a4626', '60371f', '4c2c1b'],
  hair: [
    'short08',
    'long23',
    'afro',
    'long21',
    'short03',
    'braids',
    'short01',
    'long19',
    'short17',
    'puffs',
    'long16',
    'short18',
    'headscarf',
    'long15',
    'short04',
    'long24',
    'short07',
    'long14',
    'short11',
    'long02',
    'short05',
    'long13',
    'short16',
    'long12',
    'short15',
    'long03',
    'short09',
    'long11',
    'long05',
    'short19',
  ],
  hairColour: [
    '2b211e',
    '4a2c1a',
    '6b2f16',
    'a5672f',
    'd9662a',
    'e8bd5a',
    'f5e6b8',
    'b9b9c6',
    'ff7fb0',
    '9a62f5',
    '42a4f5',
    '3fc48a',
  ],
  eyes: ['variant23', 'variant26', 'variant25', 'variant03', 'variant19', 'variant22'],
  brows: ['variant10', 'variant06', 'variant12', 'variant13', 'variant15', 'variant14'],
  mouth: ['variant01', 'variant02', 'variant30', 'variant27', 'variant28', 'variant16'],
  glasses: ['none', 'variant04', 'variant02', 'variant05', 'variant01'],
  cheeks: ['none', 'freckles', 'blush', 'birthmark'],
} as const

export type FacePart = keyof typeof FACE_CHOICES
export type FaceParts = { [Part in FacePart]: (typeof FACE_CHOICES)[Part][number] }

export const FACE_PARTS = Object.keys(FACE_CHOICES) as FacePart[]

const PLAIN: FaceParts = {
  skin: 'e0a273',
  hair: 'long23',
  hairColour: '6b2f16',
  eyes: 'variant23',
  brows: 'variant10',
  mouth: 'variant01',
  glasses: 'none',
  cheeks: 'none',
}

/** Neighbours differ in skin and hair, so heroes made one after another are easy to tell apart. */
export const STARTER_FACES: readonly FaceParts[] = [
  PLAIN,
  { ...PLAIN, skin: '965a2e', hair: 'short03', hairColour: '2b211e' },
  { ...PLAIN, skin: 'f8d5b8', hair: 'short08', hairColour: 'd9662a', eyes: 'variant26', cheeks: 'freckles' },
  { ...PLAIN, skin: '7a4626', hair: 'braids', hairColour: '2b211e', mouth: 'variant30' },
  { ...PLAIN, skin: 'f0c296', hair: 'long21', hairColour: '2b211e', mouth: 'variant30', cheeks: 'blush' },
  { ...PLAIN, skin: 'c98d58', hair: 'short01', hairColour: '4a2c1a', glasses: 'variant04' },
  { ...PLAIN, skin: 'ffe7d6', hair: 'long16', hairColour: 'e8bd5a', mouth: 'variant27' },
  { ...PLAIN, skin: '60371f', hair: 'afro', hairColour: '2b211e' },
  { ...PLAIN, skin: 'f0c296', hair: 'short16', hairColour: '42a4f5', eyes: 'variant22', mouth: 'variant27' },
  { ...PLAIN, skin: 'b0703c', hair: 'headscarf', hairColour: '9a62f5' },
  {
    ...PLAIN,
    skin: 'f8d5b8',
    hair: 'long15',
    hairColour: 'ff7fb0',
    glasses: 'variant02',
    mouth: 'variant02',
  },
  { ...PLAIN, skin: '7a4626', hair: 'short18', hairColour: '4a2c1a', mouth: 'variant27' },
]

/** Counts round the starters, so any number picks one. */
export function starterFace(index: number): FaceParts {
  return STARTER_FACES.at(index % STARTER_FACES.length) ?? PLAIN
}

function fillParts(choose: (part: FacePart, choices: readonly string[]) => string | undefined): FaceParts {
  return Object.fromEntries(
    FACE_PARTS.map((part) => [part, choose(part, FACE_CHOICES[part]) ?? PLAIN[part]]),
  ) as FaceParts
}

/** A part that is missing, or isn't on offer, becomes the plain one. */
export function knownParts(parts: Record<string, string>): FaceParts {
  return fillParts((part, choices) => choices.find((choice) => choice === parts[part]))
}

/** `random` gives a number from 0 up to, but not including, 1. Half of all surprises skip the glasses. */
export function randomParts(random: () => number): FaceParts {
  return fillParts((part, choices) =>
    part === 'glasses' && random() < 0.5 ? 'none' : choices[Math.floor(random() * choices.length)],
  )
}
