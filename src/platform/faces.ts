import * as adventurer from '@dicebear/adventurer'
import { createAvatar } from '@dicebear/core'
import { knownParts, OWN_HAIR, type FaceParts } from '@/content/faceParts'
import type { Face } from '@/model/art'
import { HAIR_LAYERS } from './faces/ownHair'

// The drawings weigh 60 KB, so import this module on demand, and save what it draws.

const SIZE = 762
const LAYER = '<g transform="translate(-161 -83)">'
/** In the order that Adventurer stacks them. The ids let a saved head shut its eyes without this module. */
const LAYER_IDS = ['eyes', 'brows', 'mouth']

function only<Choice extends string>(choice: Choice | 'none'): Choice[] {
  return choice === 'none' ? [] : [choice]
}

function drawAdventurer(parts: FaceParts): string {
  const hair = OWN_HAIR.some((own) => own === parts.hair) ? 'none' : parts.hair
  const svg = createAvatar(adventurer, {
    skinColor: [parts.skin],
    hairColor: [parts.hairColour],
    hair: only(hair) as adventurer.Options['hair'],
    hairProbability: 100,
    eyes: [parts.eyes],
    eyebrows: [parts.brows],
    mouth: [parts.mouth],
    glasses: only(parts.glasses),
    glassesProbability: 100,
    features: only(parts.cheeks),
    featuresProbability: 100,
    earringsProbability: 0,
  }).toString()
  // Only the paths are kept. Their numbers are relative, so rounding them would open gaps in the outlines.
  return svg.slice(svg.indexOf('<path'), svg.lastIndexOf('</g>'))
}

/**
 * Turns each layer to face right. They are turned one by one, so that whatever is later drawn
 * between two layers is in the picture's own coordinates.
 */
function faceRight(drawing: string): string {
  const [skull, ...layers] = drawing.split(LAYER)
  const turned = layers.map((layer, index) => {
    const id = LAYER_IDS[index] ? ` id="${LAYER_IDS[index]}"` : ''
    return layer === '</g>' ? '' : `<g${id} transform="matrix(-1 0 0 1 ${SIZE + 161} -83)">${layer}`
  })
  return `<g transform="matrix(-1 0 0 1 ${SIZE} 0)">${skull}</g>${turned.join('')}`
}

export function drawFace(chosen: Record<string, string>): Face {
  const parts = knownParts(chosen)
  const ownHair = OWN_HAIR.find((own) => own === parts.hair)
  const { behind, inFront } = ownHair
    ? HAIR_LAYERS[ownHair](`#${parts.hairColour}`)
    : { behind: '', inFront: '' }
  const head = behind + faceRight(drawAdventurer(parts)) + inFront
  return {
    parts,
    skin: parts.skin,
    svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE} ${SIZE}" fill="none">${head}</svg>`,
  }
}
