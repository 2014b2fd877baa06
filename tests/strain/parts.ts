import type { Dice } from '../support/dice'
import { TEMPLES } from './family'

export interface Part {
  /** Where a bout begins. `HERO` is one of the two older heroes. */
  starts: string[]
  /** See `Bout`. */
  within: string
  favours: string
  pause?: number
}

const ofHero = (...pages: string[]): Pick<Part, 'starts' | 'within'> => ({
  starts: pages.map((page) => `/hero/HERO/${page}`),
  within: `^/hero/\\w+/(${pages.join('|')})$`,
})

const ONWARD = 'Hooray|Thank you|Done'
const PORTAL = '^/hero/\\w+/(portal|battle)$'

const DELVING = [
  ...[
    '(new|start|continue)-run',
    'ready-made',
    'choice',
    'next-step',
    'moment-close',
    '\\w+-done',
    'coach-next',
  ],
  ...['act', 'wait', 'manoeuvre', 'thing', 'exit', 'walk-on', 'go-down', '(confirm-)?descend'],
]

const GM_PAGES = [
  ...[
    'approvals',
    'today',
    'planner',
    'print',
    'catch-up',
    'away',
    'heroes',
    'heroes/HERO',
    'heroes/HERO/money',
  ],
  ...['compendium', 'compendium/library', 'compendium/beasts', 'compendium/quest/new', 'compendium/powers'],
  ...['compendium/rewards', 'payday', 'reports', 'reports/history', 'import', 'export', 'settings', 'backup'],
]

export const PARTS = {
  hero: {
    starts: [...ofHero('portal', 'goods', 'powers', 'badges').starts, '/hero/cy/portal', '/board'],
    within: '^/(board|heroes|hero/\\w+/(portal|goods|powers|badges|boss|battle))$',
    favours: `I did it|Cast|${ONWARD}`,
  },
  fights: {
    starts: ['/hero/HERO/portal'],
    within: '^/hero/\\w+/(portal|battle|goods|powers)$',
    favours: `quest-card|: Fight|Step \\d|${ONWARD}`,
  },
  town: {
    ...ofHero('town', 'home', 'hotel', 'hospital', 'shop', 'stall', 'bank', 'wallet', 'crier'),
    favours: ': (Buy|Pay|Rest)',
  },
  temples: {
    starts: ['/hero/HERO/world', ...TEMPLES.map((id) => `/hero/HERO/temple/${id}`)],
    within: '^/hero/\\w+/(world|temple/.+|battle)$',
    favours: `: (Go |Fight|Open|Use |Locked)|${ONWARD}`,
  },
  creator: {
    starts: [
      '/gm/compendium/temples',
      '/gm/compendium/temples/edit/new',
      '/gm/compendium/temples/edit/wind/copy',
    ],
    within: '^/gm/compendium/temples',
    favours: ': (Save|Test|Go )',
  },
  depths: {
    ...ofHero('depths'),
    favours: `^(${DELVING.join('|')}):`,
  },
  vale: { ...ofHero('vale'), favours: '^canvas|: Nearby', pause: 200 },
  gm: {
    starts: GM_PAGES.map((page) => `/gm/${page}`),
    // The pages under the settings are about servers, and the monkey must never give the app an address.
    within: '^/gm/(?!settings/)',
    favours: ': (Save|Approve|Add)',
  },
} satisfies Record<string, Part>

/** The play in which something is earned or spent. */
export const ERRANDS: Part[] = [
  { starts: ['/hero/HERO/portal'], within: PORTAL, favours: `quest-card|I did it|${ONWARD}` },
  { ...PARTS.fights, within: PORTAL },
  { starts: ['/gm/approvals'], within: '^/gm/approvals$', favours: ': (Approve$|Hand over|Refund|Undo)' },
  { ...ofHero('shop', 'stall'), favours: ': (Buy|Story|Ice cream|.*Potion)' },
]

export const startOf = ({ starts }: Part, dice: Dice): string =>
  dice.pick(starts).replace('HERO', dice.pick(['ada', 'ben']))
