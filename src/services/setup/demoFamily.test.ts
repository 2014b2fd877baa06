import { describe, expect, it } from 'vitest'
import { instantIn, TestFamily } from '@tests/support/family'
import { i18n, loadWords } from '@/locales'
import { waitingClaims } from '../gm/approvals'
import { matchesSecret } from '../gm/secrets'
import { introductionsOf } from '../hero/introductions'
import { newsOf } from '../hero/news'
import { powersOf } from '../powers/AbilityService'
import { quotePayday } from '../town/paydays'
import { stallOffers } from '../town/shopping'
import { foundDemoFamily } from './demoFamily'

await loadWords('library', 'welcome', 'powerLibrary', 'gmRewards')

function aDemo(zone: string, moment: string) {
  const demo = new TestFamily()
  demo.at = instantIn(zone, moment)
  demo.must(foundDemoFamily, { calendar: { zone, dayStartHour: 0, weekStart: 1 }, word: i18n.global.t })
  return demo
}

// Every weekday, both ends of the day, the turn of a month and of a year, and both clock changes.
describe.each([
  ['Europe/Berlin', '2027-03-29 00:00'],
  ['Pacific/Kiritimati', '2027-06-01 23:59'],
  ['America/Los_Angeles', '2026-11-04 07:00'],
  ['Asia/Kolkata', '2026-12-31 12:00'],
  ['UTC', '2027-01-01 00:01'],
  ['Australia/Lord_Howe', '2027-04-10 19:00'],
  ['America/Santiago', '2027-09-05 03:00'],
])('the demo family, made in %s on %s', (zone, moment) => {
  const demo = aDemo(zone, moment)

  it.each(['fox', 'owl'])('gives %s the cat to feed, with nothing overdue or to celebrate', (heroId) => {
    expect(demo.card(heroId, 'Feed the cat')).toMatchObject({
      state: 'open',
      dueDay: moment.slice(0, 10),
      reward: { xp: 20, gp: 5, ap: 10 },
      quest: { stars: 2, sharing: 'each', needsApproval: true, dueTime: null },
    })
    expect(demo.glance(heroId).filter((line) => !line.endsWith(': open'))).toEqual([])
    expect(newsOf(demo.state, heroId, demo.today)).toEqual({ tidings: [], newLevel: null })
  })

  it('has a seasoned Mage and a new Warrior', () => {
    expect(demo.condition('fox')).toMatchObject({
      hero: { name: 'Fox', heroClass: 'mage' },
      level: 6,
      hp: 60,
    })
    expect(demo.balance('fox').gp).toBe(300)
    expect(demo.streak('fox').current).toBe(8)
    expect(demo.condition('owl').hero).toMatchObject({ name: 'Owl', heroClass: 'warrior', calm: false })
    expect(demo.balance('owl')).toEqual({ xp: 0, gp: 0, ap: 0 })
  })

  it('shows every place, even to its new hero', () => {
    expect(introductionsOf(demo.state, demo.condition('owl'), demo.today)).toEqual({ quiet: {} })
  })

  it('has Powers to cast, rewards to buy, and a payday to record', () => {
    expect(['fox', 'owl'].map((heroId) => powersOf(demo.state, heroId).length)).toEqual([7, 2])
    expect(stallOffers(demo.state, 'fox', demo.today).filter(({ refused }) => !refused)).toHaveLength(6)
    expect(quotePayday(demo.state, 'fox', demo.now).credits).toMatchObject([
      { allowance: 0, interest: 0 },
      { allowance: 20, interest: 3 },
    ])
  })

  it('leaves three past claims of other quests for whoever types 1234', () => {
    expect(waitingClaims(demo.state, demo.today)).toHaveLength(3)
    const unjudged = [...demo.state.claim.values()].filter(({ id }) => !demo.state.verdict.has(id))
    expect(unjudged.map(({ revision }) => demo.state.quest.get(revision)?.title).sort()).toEqual([
      'Make your bed',
      'Read a book',
      'Set the table',
    ])
    expect(unjudged.filter(({ at, oddClock }) => at > demo.at || oddClock)).toEqual([])
    expect(matchesSecret(demo.state, 'pin', '1234')).toBe(true)
  })
})
