import type { AreaId } from '@/model/vale/terms'
import type { PictureId } from '../pictures'
import type { FolkId, TravellerId } from './people'

export const WORKPLACES: Record<FolkId, AreaId> = {
  carpenter: 'village',
  foodSeller: 'village',
  smith: 'village',
  guide: 'village',
  ranger: 'badlands',
  goggleMaker: 'pass',
  pondWitch: 'farHop',
  scholar: 'ruin',
  fruiterer: 'market',
  cook: 'market',
  beekeeper: 'market',
  spicer: 'market',
  baker: 'market',
  teaBrewer: 'market',
  petKeeper: 'market',
  curator: 'market',
}

/** Places are named as `placeIn` names them. Times are in seconds after dusk or dawn. */
export interface Walk {
  area: AreaId
  from: string
  to: string
  start: number
  end: number
}

export interface Commute {
  works: 'day' | 'night'
  dusk: Walk[]
  dawn: Walk[]
  /** On the way. */
  carries: PictureId
}

/**
 * A walk takes a set time, whatever its length, so that one area need not know another's map.
 * One that starts before the turn fits in the half minute before it.
 */
export const COMMUTES: Partial<Record<FolkId, Commute>> = {
  carpenter: {
    works: 'day',
    carries: 'toolbox',
    dusk: [
      { area: 'village', from: 'carpenter', to: 'home', start: 0, end: 24 },
      { area: 'home', from: 'village', to: 'porch', start: 24, end: 44 },
    ],
    dawn: [
      { area: 'home', from: 'porch', to: 'village', start: -18, end: 2 },
      { area: 'village', from: 'home', to: 'carpenter', start: 2, end: 26 },
    ],
  },
  foodSeller: {
    works: 'night',
    carries: 'basket',
    dusk: [
      { area: 'home', from: 'cottage', to: 'village', start: -18, end: 2 },
      { area: 'village', from: 'home', to: 'foodSeller', start: 2, end: 26 },
    ],
    dawn: [
      { area: 'village', from: 'foodSeller', to: 'home', start: 0, end: 24 },
      { area: 'home', from: 'village', to: 'cottage', start: 24, end: 44 },
    ],
  },
  smith: {
    works: 'day',
    carries: 'hammer',
    dusk: [{ area: 'village', from: 'smith', to: 'smithy', start: 0, end: 10 }],
    dawn: [{ area: 'village', from: 'smithy', to: 'smith', start: 0, end: 10 }],
  },
}

/** The marks in front of doors that only folk use. */
export const FOLK_DOORS: readonly string[] = ['cottage', 'smithy', 'mine', 'hut']

export const ROADS = ['village', 'badlands', 'pass'] as const
export type Road = (typeof ROADS)[number]

export interface Errand {
  carries: PictureId
  /** The areas in order, round and round, each with the places that they call at. */
  round: readonly (readonly [area: Road, ...calls: string[]])[]
  /** How long they spend in each area. */
  seconds: number
  /** How many areas ahead of the rest of their company they are. */
  ahead: number
  company: string
}

/**
 * Those of one company keep the same pace a whole area apart, so each of the three areas always holds
 * one of them. The two companies go opposite ways, and the mapper keeps a pace of her own.
 */
export const ERRANDS: Record<TravellerId, Errand> = {
  postie: {
    carries: 'love-letter',
    company: 'sunwise',
    seconds: 83,
    ahead: 0,
    round: [
      ['village', 'door/bank', 'door/hotel'],
      ['badlands', 'camp'],
      ['pass', 'hut'],
      ['village', 'door/hospital', 'door/shop'],
      ['badlands', 'mine'],
      ['pass', 'cairn'],
    ],
  },
  miner: {
    carries: 'pick',
    company: 'sunwise',
    seconds: 83,
    ahead: 1,
    round: [
      ['village', 'smithy', 'door/bank'],
      ['badlands', 'mine', 'oasis'],
      ['pass', 'cairn', 'bridge'],
    ],
  },
  shepherd: {
    carries: 'yarn',
    company: 'sunwise',
    seconds: 83,
    ahead: 2,
    round: [
      ['village', 'fountain', 'door/stall'],
      ['badlands', 'oasis', 'camp'],
      ['pass', 'bridge', 'hut'],
    ],
  },
  painter: {
    carries: 'artist-palette',
    company: 'widdershins',
    seconds: 101,
    ahead: 0,
    round: [
      ['village', 'door/shop', 'fountain'],
      ['pass', 'bridge', 'cairn'],
      ['badlands', 'oasis', 'camp'],
    ],
  },
  lamplighter: {
    carries: 'lantern',
    company: 'widdershins',
    seconds: 101,
    ahead: 1,
    round: [
      ['village', 'door/hospital', 'door/hotel'],
      ['pass', 'hut', 'bridge'],
      ['badlands', 'camp', 'mine'],
    ],
  },
  minstrel: {
    carries: 'violin',
    company: 'widdershins',
    seconds: 101,
    ahead: 2,
    round: [
      ['village', 'door/stall', 'green'],
      ['pass', 'cairn', 'hut'],
      ['badlands', 'camp', 'oasis'],
    ],
  },
  mapper: {
    carries: 'world-map',
    company: 'alone',
    seconds: 71,
    ahead: 0,
    round: [
      ['village', 'door/hotel', 'fountain'],
      ['badlands', 'oasis'],
      ['village', 'door/shop'],
      ['pass', 'cairn', 'bridge'],
    ],
  },
}
