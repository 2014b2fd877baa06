/**
 * One fight, as the Playwright and the Cypress spec both play it. Cypress bundles this file, so it
 * imports nothing; the family that it starts from is built in `spellFightFamily.ts`.
 */
const START = Date.parse('2026-09-14T09:00:00Z')
const after = (minutes: number): number => START + minutes * 60_000

export interface Field {
  clock: string
  hp: number
  mp: number
}

export const SPELL_FIGHT = {
  at: START,
  hero: 'Ada',
  quest: 'Dishes',
  start: { clock: '10:00', hp: 35, mp: 40 },
  wand: {
    name: 'Ice Wand',
    line: 'Ice creeps over the clock: +10 minutes!',
    field: { clock: '20:00', hp: 35, mp: 30 },
  },
  strike: { at: after(21), field: { clock: '9:00', hp: 27, mp: 30 } },
  notHeld: { name: 'Fire Wand', line: 'Hold it in a hand before a fight.' },
  potion: {
    button: 'Drink Health Potion',
    field: { clock: '9:00', hp: 35, mp: 30 },
    gone: 'Your pack is empty.',
  },
  stop: {
    button: 'Cast Stop',
    line: 'Time stands still for 15 minutes!',
    field: { clock: '9:00', hp: 35, mp: 10 },
  },
  frozen: { at: after(35), note: 'frozen 1:00', field: { clock: '9:00', hp: 35, mp: 10 } },
  thawed: { at: after(37), field: { clock: '8:00', hp: 35, mp: 10 } },
} as const
