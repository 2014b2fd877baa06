import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import words from '@/locales/en/files.json'
import { MONDAY } from '@tests/support/builders'
import { aLongList } from '@tests/support/longList'
import { readFile, refusalBySize } from './read'

const OPTIONS = { today: MONDAY, zone: 'Europe/Berlin', weekStart: 1, language: 'en' } as const
const BACKUP = '{"app":"chorebound","type":"backup","format":1,"documents":{'
const raw = (text: string): Uint8Array => strToU8(text, true)

async function kindOf(file: string | Uint8Array): Promise<string> {
  const reading = await readFile(typeof file === 'string' ? strToU8(file) : file, OPTIONS)
  return reading.ok ? reading.source : reading.refusal.code
}

describe('a file is known by its content', () => {
  it.each([
    ['list', 'Chore,Repeats\nSweep,daily'],
    ['list', '[ ] Sweep daily\n[ ] Dust daily'],
    ['chart', 'Chore,Mon,Tue,Wed\nSweep,Ada,,Ben'],
    ['icalendar', '\uFEFFBEGIN:VCALENDAR\nBEGIN:VTODO\nSUMMARY:Sweep\nEND:VTODO\nEND:VCALENDAR'],
    ['habitica', '{"tasks":{"todos":[{"text":"Sweep"}]}}'],
    ['donetick', '[{"name":"Sweep","frequencyType":"daily"}]'],
    ['donetick', '{"res":[{"name":"Sweep","frequencyType":"daily"}]}'],
  ])('as %s', async (source, text) => expect(await kindOf(text)).toBe(source))

  it.each<[keyof typeof words.files.refused, string | Uint8Array]>([
    ['empty', ' \n'],
    ['backup', BACKUP],
    ['backup', '{"type":"backup","app":"chorebound"}'],
    ['brokenJson', '{"tasks":{"todos":['],
    ['brokenJson', 'Ours:\n{"app":"chorebound","type":"pack","quests":[{},'],
    ['otherJson', '{"name":"chorebound"}'],
    ['newerPack', '{"app":"chorebound","type":"pack","version":2}'],
    ['damagedPack', '{"app":"chorebound","type":"pack","version":1,"quests":[{}]}'],
    ['pdf', '%PDF-1.7'],
    ['picture', raw('\x89PNG\r\n')],
    ['picture', raw('\0\0\0\x18ftypheic')],
    ['oldExcel', raw('\xD0\xCF\x11\xE0\xA1\xB1')],
    ['document', '<!DOCTYPE html><table>'],
    ['document', zipSync({ '[Content_Types].xml': raw(''), 'word/document.xml': raw('') })],
    [
      'otherSheet',
      zipSync({ mimetype: raw('application/vnd.oasis.opendocument.spreadsheet') }, { level: 0 }),
    ],
    ['archive', zipSync({ 'list.csv': raw('Sweep') })],
    ['binary', raw('\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0')],
  ])('and refused as %s', async (cause, file) => expect(await kindOf(file)).toBe(`files.refused.${cause}`))
})

describe('the limits', () => {
  it('refuse over 50 MB from the first bytes, but send a backup of any size to Restore', () => {
    expect(refusalBySize(52_428_800, raw('Chore'))).toBeUndefined()
    expect(refusalBySize(52_428_801, raw('Chore'))?.refusal.code).toBe('files.refused.tooLarge')
    expect(refusalBySize(52_428_801, raw(BACKUP))?.refusal.code).toBe('files.refused.backup')
  })

  it('refuse over 5,000 quests', async () => {
    expect(await kindOf(aLongList(5001))).toBe('files.refused.tooMany')
  })
})

it('no bytes make the reader throw', async () => {
  const opening = fc.constantFrom(
    '',
    'PK\x03\x04xl/workbook',
    '{"tasks":',
    '[{',
    'BEGIN:VCALENDAR\n',
    'Chore\n',
  )
  await fc.assert(
    fc.asyncProperty(opening, fc.uint8Array(), async (start, rest) => {
      expect(await kindOf(new Uint8Array([...raw(start), ...rest]))).toMatch(/^[\w.]+$/)
    }),
    { numRuns: 60 },
  )
})
