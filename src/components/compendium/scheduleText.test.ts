// @vitest-environment jsdom
import { aQuest, type QuestWish, weekly } from '@tests/support/builders'
import { expect, test } from 'vitest'
import { defineComponent, h } from 'vue'
import { mountInFamily } from '@tests/support/compendium'
import { useScheduleText } from './scheduleText'

const saying = (wish: QuestWish) =>
  defineComponent(() => {
    const text = useScheduleText()
    return () => h('p', text(aQuest(wish).schedule))
  })

test.each<[QuestWish, string]>([
  [{}, 'Every day'],
  [{ repeat: { kind: 'days', every: 3 } }, 'Every 3 days'],
  [{ repeat: weekly(6, 7) }, 'Every Saturday and Sunday'],
  [{ repeat: weekly(5, 1, 3) }, 'Every Mon, Wed, and Fri'],
  [{ repeat: weekly(1, 2, 3, 4, 5) }, 'Monday to Friday'],
  [{ repeat: weekly(1, 2, 3, 4, 5, 6, 7) }, 'Every day'],
  [{ repeat: { kind: 'weekdays', weekdays: [1, 2, 3, 4, 5, 6, 7], every: 2 } }, 'Every day, one week in 2'],
  [{ repeat: { kind: 'weekdays', weekdays: [2], every: 2 } }, 'Every 2 weeks on Tuesday'],
  [{ repeat: { kind: 'month-day', date: 1, every: 1 } }, 'On the 1st of every month'],
  [{ repeat: { kind: 'month-day', date: 12, every: 1 } }, 'On the 12th of every month'],
  [{ repeat: { kind: 'month-day', date: 23, every: 3 } }, 'On the 23rd, every 3 months'],
  [{ repeat: { kind: 'month-day', date: 31, every: 1 } }, 'On the last day of every month'],
  [{ repeat: { kind: 'month-weekday', nth: -1, weekday: 5, every: 1 } }, 'On the last Friday of every month'],
  [{ repeat: { kind: 'yearly', month: 2, date: 29 } }, 'Every year on February 29'],
  [{ repeat: { kind: 'after-done', days: 1 } }, 'The day after it was last done'],
  [{ repeat: { kind: 'per-week', times: 1 } }, 'Once a week, on any day'],
  [{ repeat: { kind: 'bounty', perDay: 2 } }, 'Bounty, up to 2 times a day'],
  [{ repeat: { kind: 'once', dated: true }, start: '2027-01-02' }, 'Once, on Sat, Jan 2, 2027'],
  [{ repeat: { kind: 'once', dated: false }, end: '2026-09-20' }, 'Once, on any day, until Sun, Sep 20'],
  [{ start: '2026-10-01', count: 5 }, 'Every day, from Thu, Oct 1, 5 times in all'],
])('%j reads "%s"', (wish, words) => {
  expect(mountInFamily(saying(wish)).page.text()).toBe(words)
})
