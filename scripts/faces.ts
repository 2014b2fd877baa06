import type { Plugin } from 'vite'
import { FACE_CHOICES } from '../src/content/faceParts.ts'

const FILE = /@dicebear\/adventurer\/lib\/components\/(hair|eyes|eyebrows|mouth|glasses)\.js$/
/** Adventurer has each drawing on a line of its own. */
const DRAWING = /^ {4}(\w+): \(components, colors\) => .*\n/gm

export function withOnly(offered: readonly string[], code: string): string {
  return code.replace(DRAWING, (line, name: string) => (offered.includes(name) ? line : ''))
}

/** Leaves out the parts of a face that the app doesn't offer, which are nearly half of the drawings. */
export function faces(): Plugin {
  const offered: Record<string, readonly string[]> = { ...FACE_CHOICES, eyebrows: FACE_CHOICES.brows }
  return {
    name: 'chorebound:faces',
    apply: 'build',
    transform: {
      filter: { id: FILE },
      handler: (code, id) => withOnly(offered[FILE.exec(id)![1]!]!, code),
    },
  }
}
