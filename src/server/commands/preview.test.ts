import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { readCommand } from '../command'
import { preview } from './preview'

const folder = mkdtempSync(join(tmpdir(), 'preview-'))
afterAll(() => rmSync(folder, { recursive: true }))

async function run(text: string, ...flags: string[]): Promise<string> {
  const file = join(folder, 'chores')
  writeFileSync(file, text)
  const command = readCommand(['preview', file, ...flags], {})
  return command.name === 'preview' ? preview(command, Date.parse('2027-01-04T23:30Z')) : ''
}

const LIST = 'Quest,Steps,Who,Repeats,Time\nFeed the cat,Fill the bowl,Fox,daily,7:30\nBins,,,at times,'
const WINDOW = ['--from', '2027-01-04', '--to', '2027-01-05']

test('--json gives the quests with their defaults, and warnings that name the row', async () => {
  const usual = { stars: 2, xp: 20, gp: 5, ap: 10 }
  expect(JSON.parse(await run(LIST, ...WINDOW, '--json'))).toEqual({
    quests: [
      {
        title: 'Feed the cat',
        chores: ['Fill the bowl'],
        heroes: ['Fox'],
        ...usual,
        dueTime: '07:30',
        due: ['2027-01-04', '2027-01-05'],
      },
      { title: 'Bins', chores: ['Bins'], heroes: [], ...usual, dueTime: null, due: [] },
    ],
    rewards: [],
    warnings: [expect.stringMatching(/^Row 3: The schedule “at times” isn’t understood/)],
  })
})

test('the table has a line for each quest, and nothing that steers a terminal', async () => {
  const table = await run(LIST.replace('Bins', 'Bi\u009b\u202ens'), ...WINDOW)
  expect(table).toMatch(/^Feed the cat +1 +Fox +every day +07:30 +2 +20 +5 +10 +2027-01-04, 2027-01-05$/m)
  expect(table).toMatch(/^Bi ns .*\n\nWarnings\n {2}Row 3/m)
})

test('a pack shows its beasts, Powers and temples too', async () => {
  const pack = readFileSync('tests/fixtures/pack-1.json', 'utf8')
  expect(JSON.parse(await run(pack, '--json')).others).toMatchObject([
    { kind: 'beast', title: 'Sock Thief' },
    { kind: 'power' },
    { kind: 'temple', title: 'Sock Cellar' },
  ])
  expect(await run(pack)).toMatch(/^Sock Cellar +temple$/m)
})

test('today is told in --zone, and a quest that counts from its last time is done on time', async () => {
  const due = async (zone: string) =>
    JSON.parse(await run('Quest,Repeats\nPlants,14 days after last done', '--zone', zone, '--json')).quests[0]
      .due
  expect(await due('Europe/London')).toEqual(['2027-01-04', '2027-01-18'])
  expect(await due('Europe/Berlin')).toEqual(['2027-01-05', '2027-01-19'])
})

test('an ambiguous date names its row and the flag that settles it', async () => {
  const file = 'Quest,Start\nCar,05/01/2027'
  await expect(run(file)).rejects.toThrow(/Row 2: The date “05\/01\/2027”.* --dates day-first/)
  expect(await run(file, ...WINDOW, '--dates', 'day-first')).toMatch(/Car .* 2027-01-05$/)
})

test.each([
  [['--from', '4 Jan'], '--from must be a day'],
  [['--zone', 'Mars'], '--zone must be a time zone'],
  [['--dates', 'british'], '--dates must be day-first or month-first'],
  [['--from', '2027-02-01', '--to', '2027-01-01'], 'is before the first day'],
  [['--port', '1'], 'not an option of "preview"'],
])('%j is refused', (flags, cause) => expect(run(LIST, ...flags)).rejects.toThrow(cause))

test('a missing file is named', async () => {
  await expect(preview({ file: join(folder, 'none'), json: false }, 0)).rejects.toThrow(
    /none: there is no such file/,
  )
})
