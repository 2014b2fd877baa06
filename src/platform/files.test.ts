// @vitest-environment jsdom
import { expect, test, vi } from 'vitest'
import { saveFile } from './files'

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
