import type { PictureId } from '@/content/pictures'
import { ELEMENTS } from '@/content/vale/elements'
import { SPELLS } from '@/content/vale/spells'
import type { Beat } from '@/services/vale/game'
import type { SoundName } from '@/stores/feedback'

export interface Flourish {
  picture: PictureId
  burst: 'sparkle' | 'hearts' | 'poof'
  sound: SoundName
  /** With confetti. */
  isGreat?: boolean
}

/** How each beat is acted out. */
export function flourishOf(beat: Beat): Flourish {
  switch (beat.type) {
    case 'got':
      return {
        picture: ELEMENTS[beat.element].picture,
        burst: 'sparkle',
        sound: beat.isNew ? 'claim' : 'tick',
      }
    case 'got-piece':
      return { picture: 'package', burst: 'sparkle', sound: 'till' }
    case 'got-goggles':
      return { picture: 'goggles', burst: 'sparkle', sound: 'win', isGreat: true }
    case 'learned':
      return { picture: SPELLS[beat.spell].picture, burst: 'sparkle', sound: 'level', isGreat: true }
    case 'cast':
      return { picture: SPELLS[beat.spell].picture, burst: 'poof', sound: 'spell' }
    case 'ate':
      return { picture: ELEMENTS[beat.element].picture, burst: 'hearts', sound: 'drink' }
    case 'made-bomb':
      return { picture: 'bomb', burst: 'sparkle', sound: 'spell' }
    case 'new-pet':
      return { picture: 'paw-prints', burst: 'hearts', sound: 'win', isGreat: true }
  }
}
