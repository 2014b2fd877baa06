// @vitest-environment jsdom
import { expect, it, vi } from 'vitest'
import { sheetRemover } from './sheetRemoval'

function sheetWithFocus() {
  const sheet = document.body.appendChild(document.createElement('ion-modal'))
  sheet.appendChild(document.createElement('button')).focus()
  return Object.assign(sheet, { dismiss: vi.fn() })
}

it('gives the focus back to the page when one sheet has made way for another', async () => {
  const opener = document.body.appendChild(document.createElement('button'))
  opener.focus()
  const removeFirst = sheetRemover()
  removeFirst(sheetWithFocus())
  const removeSecond = sheetRemover()
  await Promise.resolve()

  removeSecond(sheetWithFocus())
  await Promise.resolve()
  expect(document.querySelector('ion-modal')).toBeNull()
  expect(document.activeElement).toBe(opener)
})

it('has Ionic let go of a sheet that it removes', async () => {
  const sheet = sheetWithFocus()
  sheetRemover()(sheet)
  await Promise.resolve()
  expect(sheet.dismiss).toHaveBeenCalledOnce()
})
