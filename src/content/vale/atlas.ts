import type { AreaId } from '@/model/vale/terms'
import type { PictureId } from '../pictures'

// What is known of an area before its pack has come. Timetables use only this, so they fetch nothing.

export const AREA_PICTURES: Record<AreaId, PictureId> = {
  village: 'castle',
  home: 'house',
  badlands: 'cactus',
  pass: 'mountain',
  farHop: 'frog',
  ruin: 'classical-building',
  market: 'lantern',
}

export const PORTALS: Record<AreaId, readonly AreaId[]> = {
  village: ['home', 'badlands', 'pass', 'farHop', 'ruin', 'market'],
  home: ['village'],
  badlands: ['village', 'pass'],
  pass: ['village', 'badlands'],
  farHop: ['village'],
  ruin: ['village'],
  market: ['village'],
}

/**
 * The marks that each area must have. One named for a person is where they stand at work, behind their
 * table if they have one. `cottage`, `smithy`, `mine` and `hut` are in front of doors that only folk use.
 */
export const LANDMARKS = {
  village: [
    'start',
    'spellTable',
    'green',
    'fountain',
    'smithy',
    'carpenter',
    'foodSeller',
    'smith',
    'guide',
  ],
  home: ['doorstep', 'spellTable', 'easel', 'pen', 'cottage', 'porch'],
  badlands: ['mine', 'camp', 'oasis', 'ranger'],
  pass: ['hut', 'cairn', 'bridge', 'goggleMaker'],
  farHop: ['spawn', 'pondWitch'],
  ruin: ['scholar'],
  market: ['fruiterer', 'cook', 'beekeeper', 'spicer', 'baker', 'teaBrewer', 'petKeeper', 'pen', 'curator'],
} as const satisfies Record<AreaId, readonly string[]>
