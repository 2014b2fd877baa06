import type { AreaId, Charm, SpellId } from '@/model/vale/terms'
import type { PictureId } from '../pictures'
import type { Stock } from './elements'
import type { PersonId } from './people'

export interface Spell {
  needs: Stock
  picture: PictureId
  /** Who teaches it, or the area where it is found. */
  from: PersonId | AreaId
}

/** None needs what comes only at night, since some children play only by day. */
export const SPELLS: Record<SpellId, Spell> = {
  // All of it grows in the Village, so that a first visit ends with a friend.
  makeLife: { needs: { mud: 2, water: 1, egg: 1, daisy: 1 }, picture: 'familiar', from: 'guide' },
  makeFrog: {
    needs: { mud: 1, slimeMould: 1, water: 1, egg: 1, daisy: 1 },
    picture: 'pond-frog',
    from: 'pondWitch',
  },
  tame: { needs: { clover: 1, apple: 1, sprout: 1, salt: 1 }, picture: 'paw-prints', from: 'ranger' },
  sack: { needs: { leather: 1, rope: 1 }, picture: 'sack', from: 'smith' },
  invisibility: { needs: { mistWisp: 1, breeze: 1, ice: 1 }, picture: 'xs-invisibility', from: 'pass' },
  snailImmunity: { needs: { shell: 1, lotus: 1, olive: 1 }, picture: 'snail', from: 'pip' },
  shrink: { needs: { chestnut: 1, fallenLeaf: 1, grapes: 1 }, picture: 'mouse', from: 'scholar' },
  goggles: { needs: { glass: 2, ribbon: 1, carrot: 1 }, picture: 'goggles', from: 'goggleMaker' },
  // The shop sells Bombs for gold, so one takes about a day's Embers.
  bomb: { needs: { iron: 1, fizzPowder: 2, ember: 2, thread: 1 }, picture: 'bomb', from: 'smith' },
  table: { needs: { timber: 3, stone: 1 }, picture: 'table', from: 'carpenter' },
  chair: { needs: { timber: 2, reed: 2 }, picture: 'chair', from: 'carpenter' },
  chest: { needs: { timber: 3, lodestone: 1, pineSprig: 1 }, picture: 'wooden-chest', from: 'carpenter' },
}

export const CHARM_MINUTES: Record<Charm, number> = { invisibility: 1, snailImmunity: 5, shrink: 3 }
