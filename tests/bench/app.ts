import { newFamily } from './families'
import { served } from './install'
import { ratioRow } from './report'
import type { Section } from './section'
import { CPU_SLOWDOWN, interleaved, launchAndClaim, launchEmptyApp } from './timings'

/** The app on one device: its launch and a claim. */
export const app: Section = async (setting) => {
  const { site, today, runs, tenYears } = setting
  console.error('Installing three browser profiles…')
  const history = tenYears()
  const emptyApp = await served(setting, 'empty', setting.emptySite())
  const youngApp = await served(setting, 'new', site, newFamily(today).text)
  const oldApp = await served(setting, 'old', site, history.text)

  const [empty, young, old] = await interleaved(runs, [
    () => launchEmptyApp(emptyApp),
    () => launchAndClaim(youngApp),
    () => launchAndClaim(oldApp),
  ])

  const of = (all: typeof young, figure: keyof (typeof young)[number]) => all.map((run) => run[figure])
  const byAge = (name: string, figure: Parameters<typeof of>[1], unit: string, most?: number) =>
    ratioRow(`${name}: ten years against a new family`, of(old, figure), of(young, figure), unit, most)
  return {
    rows: [
      ratioRow(
        'Launch to a tappable board: against an empty Ionic app',
        of(young, 'board'),
        empty,
        'ms',
        1.2,
      ),
      ratioRow('Launch to the whole portal: against an empty Ionic app', of(young, 'whole'), empty, 'ms'),
      byAge('Launch to a tappable board', 'board', 'ms', 1.15),
      byAge('A claim, saved and shown', 'claim', 'ms', 1.15),
      byAge('Heap with the record open', 'heap', 'MB', 1.5),
      byAge('Launch until the record is open', 'record', 'ms'),
    ],
    notes: [
      `${runs} interleaved runs on day ${Number(today.slice(8))} of the month, CPU throttled ${CPU_SLOWDOWN}×.`,
      `Chromium ${oldApp.context.browser()?.version()}.`,
      `Ten years are ${history.claims} claims with verdicts. Restoring their backup of`,
      `${(history.text.length / 1e6).toFixed(0)} MB took ${(oldApp.restoreMs / 1000).toFixed(0)} s, not throttled.`,
    ],
  }
}
