import { describe, expect, it } from 'vitest'
import { BEAST_IDS } from '@/content/beasts'
import { PICKER_GROUPS, PICTURES } from '@/content/pictures'
import words from '@/locales/en/library.json'
import { scheduleSchema } from '@/model/schedule'
import { LIBRARY, LIBRARY_GROUPS, type StarterQuest } from '.'

const AGES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
const texts: Record<string, { title: string; chores: Record<string, string> }> = words.library

const forAge = (age: number) => LIBRARY.filter(({ ages: [min, max] }) => min <= age && age <= max)
const idsWhere = (isFaulty: (quest: StarterQuest) => boolean) => LIBRARY.filter(isFaulty).map(({ id }) => id)
const hasRepeats = (values: string[]) => new Set(values).size < values.length
const isDaily = ({ repeat }: StarterQuest) => repeat.kind === 'days' && repeat.every === 1

describe('the starter library', () => {
  it('has at least 72 quests, each with its own id and title', () => {
    expect(LIBRARY.length).toBeGreaterThanOrEqual(72)
    expect(hasRepeats(LIBRARY.map(({ id }) => id))).toBe(false)
    expect(hasRepeats(Object.values(texts).map(({ title }) => title))).toBe(false)
  })

  it('has words for every group, quest and chore, and none left over', () => {
    expect(Object.keys(words.libraryGroups)).toEqual(LIBRARY_GROUPS)
    expect(Object.entries(texts).map(([id, { chores }]) => [id, Object.keys(chores)])).toEqual(
      LIBRARY.map(({ id, chores }) => [id, chores.map((chore) => chore.id)]),
    )
  })

  it('keeps its words short, and free of message syntax', () => {
    const lines = Object.values(texts).flatMap(({ title, chores }) => [title, ...Object.values(chores)])
    expect(lines.filter((line) => !/^[^{}@|$]{3,32}$/.test(line))).toEqual([])
  })

  it('leaves no group empty', () => {
    expect([...new Set(LIBRARY.map(({ group }) => group))]).toEqual(LIBRARY_GROUPS)
  })

  it('uses only pictures that a parent could pick again', () => {
    const offered: string[] = PICKER_GROUPS.flatMap((group) => PICTURES[group])
    const used = LIBRARY.flatMap((quest) => [quest, ...quest.chores]).map(({ picture }) => picture)
    expect(used.filter((picture) => !offered.includes(picture))).toEqual([])
  })

  it('gives every built-in beast a quest, and names no other', () => {
    expect(new Set(LIBRARY.map(({ beast }) => beast))).toEqual(new Set(BEAST_IDS))
  })

  it('gives each quest 2 to 6 chores, no two with the same picture', () => {
    expect(idsWhere(({ chores }) => chores.length < 2 || chores.length > 6)).toEqual([])
    expect(idsWhere(({ chores }) => hasRepeats(chores.map(({ picture }) => picture)))).toEqual([])
  })

  it('asks a four-year-old for no more than 20 minutes at a time', () => {
    const minutes = ({ chores }: StarterQuest) => chores.reduce((sum, chore) => sum + chore.minutes, 0)
    expect(idsWhere((quest) => quest.ages[0] === 4 && minutes(quest) > 20)).toEqual([])
  })

  it('has only schedules that can be saved', () => {
    const rest = { start: '2027-01-04', end: null, count: null }
    expect(idsWhere(({ repeat }) => !scheduleSchema.safeParse({ repeat, ...rest }).success)).toEqual([])
  })

  it('shows off the common schedules and every way of sharing', () => {
    expect(new Set(LIBRARY.map(({ repeat }) => repeat.kind))).toEqual(
      new Set(['once', 'days', 'weekdays', 'month-day', 'month-weekday', 'after-done', 'per-week', 'bounty']),
    )
    expect(new Set(LIBRARY.map(({ sharing }) => sharing))).toEqual(
      new Set(['each', 'first-come', 'turns', 'team']),
    )
  })

  it('has "Feed the cat" as the demo family needs it', () => {
    const quest = LIBRARY.find(({ id }) => id === 'feed-the-cat')
    expect(words.library['feed-the-cat'].title).toBe('Feed the cat')
    expect(quest).toMatchObject({
      stars: 2,
      sharing: 'each',
      part: 'any',
      repeat: { kind: 'days', every: 1 },
    })
    expect(quest?.chores).toHaveLength(3)
  })

  it('suggests nothing that needs a pet, a garden or a sibling', () => {
    const needsMore = ({ group, sharing }: StarterQuest) =>
      ['pets', 'outside'].includes(group) || sharing !== 'each'
    expect(idsWhere((quest) => quest.suggested && needsMore(quest))).toEqual([])
  })
})

describe.each(AGES)('a hero aged %i', (age) => {
  const suggested = forAge(age).filter((quest) => quest.suggested)

  it('has at least 25 quests to choose from', () => {
    expect(forAge(age).length).toBeGreaterThanOrEqual(25)
  })

  it('is suggested 4 to 6, of which at least 3 are daily', () => {
    expect([4, 5, 6]).toContain(suggested.length)
    expect(suggested.filter(isDaily).length).toBeGreaterThanOrEqual(3)
  })

  it('meets a different beast and picture in each suggested quest', () => {
    expect(hasRepeats(suggested.map(({ beast }) => beast))).toBe(false)
    expect(hasRepeats(suggested.map(({ picture }) => picture))).toBe(false)
  })
})
