import { largeFamily, newFamily } from './families'
import { served } from './install'
import { ratioRow } from './report'
import type { Section } from './section'
import { interleaved, launchAndClaim } from './timings'

/** Ten years of eight heroes and 300 quests, against a new family of three with twelve. */
export const large: Section = async (setting) => {
  const { site, today, runs } = setting
  console.error('Living ten years, and installing two browser profiles…')
  const history = largeFamily(today)
  const youngApp = await served(setting, 'new', site, newFamily(today).text)
  const largeApp = await served(setting, 'large', site, history.text)
  const [young, old] = await interleaved(runs, [
    () => launchAndClaim(youngApp),
    () => launchAndClaim(largeApp),
  ])

  const row = (name: string, figure: keyof (typeof young)[number], most?: number) => {
    const of = (all: typeof young) => all.map((run) => run[figure])
    return ratioRow(`${name}: a large old family against a new one`, of(old), of(young), 'ms', most)
  }
  return {
    rows: [
      row('Launch to a tappable board', 'board', 1.25),
      row('A claim, saved and shown', 'claim', 1.25),
      row('Launch until the record is open', 'record'),
    ],
    notes: [`The large family has ${history.claims} claims with verdicts.`],
  }
}
