// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest'
import { saveFile } from './files'

afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
})

test('a file is downloaded under its name, and its blob is freed later', () => {
  vi.useFakeTimers()
  vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:backup')
  const revoke = vi.spyOn(URL, 'revokeObjectURL').mockReturnValue()
  const downloads: string[][] = []
  document.addEventListener('click', (event) => {
    event.preventDefault()
    const { download, href } = event.target as HTMLAnchorElement
    downloads.push([download, href])
  })

  saveFile('family.json', new Blob(['{}']))
  expect(downloads).toEqual([['family.json', 'blob:backup']])
  expect(revoke).not.toHaveBeenCalled()
  vi.runAllTimers()
  expect(revoke).toHaveBeenCalledWith('blob:backup')
})

test.each([
  { where: 'the installed app', standalone: true, fails: null, shared: 1, downloaded: 0 },
  { where: 'the installed app', standalone: true, fails: 'AbortError', shared: 1, downloaded: 0 },
  { where: 'the installed app', standalone: true, fails: 'NotAllowedError', shared: 1, downloaded: 1 },
  { where: 'Safari', standalone: false, fails: null, shared: 0, downloaded: 1 },
])(
  'on an iPad, in $where, with $fails from the share sheet, there are $downloaded downloads',
  async (row) => {
    const share = vi.fn(async () => {
      if (row.fails) throw new DOMException('', row.fails)
    })
    vi.useFakeTimers()
    vi.stubGlobal('navigator', { userAgent: 'iPad', standalone: row.standalone, canShare: () => true, share })
    vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:backup')
    const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue()

    expect(await saveFile('family.json', new Blob(['{}']))).toBe(row.fails !== 'AbortError')
    await vi.runAllTimersAsync()
    expect(share.mock.calls.map(([{ files }]) => files[0].name)).toEqual(
      Array(row.shared).fill('family.json'),
    )
    expect(click).toHaveBeenCalledTimes(row.downloaded)
  },
)
