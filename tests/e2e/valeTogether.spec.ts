import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { PIN } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { stockVale } from '@tests/support/vale/family'
import { SIZES, unlock } from './support/app'
import { anotherDevice, moveFamily, pairDevice, SERVER_PAGE } from './support/pairing'
import { setTime } from './support/play'
import { button, openFamily } from './support/seed'
import { expect, startServer, test } from './support/server'
import { sheetOf, untilIn, walkTo } from './support/vale'

const SLOWLY = { timeout: 60_000 }

/** The canvas around the spell table, three steps to the left of a hero who has just come, as a text for each row. */
const rowsByTheTable = (page: Page) =>
  page.locator('.vale canvas[role=img]').evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))
    const { data } = canvas.getContext('2d')!.getImageData(50, 240, 70, 130)
    return Array.from({ length: 130 }, (_, row) => data.subarray(row * 280, (row + 1) * 280).join())
  })

async function cast(page: Page, spell: string) {
  await sheetOf(page).getByRole('button', { name: spell }).tap()
  await button(sheetOf(page), 'Cast').tap()
  await sheetOf(page).waitFor({ state: 'detached' })
}

test('two siblings see each other as the spells allow, play tag, and save no position', async ({
  browser,
}) => {
  test.slow()
  const family = aFamily({ at: '2026-09-14T12:00:00Z', zone: 'UTC' })
  stockVale(family, { chestnut: 1, fallenLeaf: 1, grapes: 1, mistWisp: 1, breeze: 1, ice: 1 }, 'ben')
  const server = await startServer()
  const [ada, ben] = [await anotherDevice(browser, server), await anotherDevice(browser, server)]
  /** The clocks stand still, so nothing moves on the canvas but the heroes. */
  const setMinutes = (minutes: number) =>
    Promise.all([ada, ben].map((page) => setTime(page, family.at + minutes * 60_000)))

  async function enter(page: Page, heroId: string) {
    await page.setViewportSize(SIZES['small-phone'])
    await page.goto(`./hero/${heroId}/vale`)
    await untilIn(page, 'village')
  }

  try {
    await openFamily(ada, family, SERVER_PAGE)
    await setMinutes(2)
    await moveFamily(ada, server)
    await pairDevice(ada, ben, server, ['Ben'])

    await test.step('Ada sees Ben at full size, then shrunk, then not at all', async () => {
      await enter(ada, 'ada')
      await enter(ben, 'ben')
      const empty = await rowsByTheTable(ada)
      /** In pixels, with his name and his shadow. */
      const heightOfBen = async () => (await rowsByTheTable(ada)).filter((row, y) => row !== empty[y]).length
      await walkTo(ben, 'Spell table')
      await expect.poll(heightOfBen, SLOWLY).toBeGreaterThan(90)
      await cast(ben, 'Shrink')
      // He loses 60% of his 70 pixels.
      await expect.poll(async () => Math.abs((await heightOfBen()) - 58), SLOWLY).toBeLessThan(10)
      await button(ben, 'Spells').tap()
      await cast(ben, 'Invisibility')
      await expect.poll(heightOfBen, SLOWLY).toBe(0)
    })

    await test.step('the spells wear off, and Ada tags Ben', async () => {
      await setMinutes(6)
      // The list is made as it opens, and Ben may not have been heard from yet.
      await expect(async () => {
        await button(ada, 'Nearby').tap()
        await button(sheetOf(ada), 'Close').waitFor()
        const isListed = await sheetOf(ada).getByText('Ben', { exact: true }).isVisible()
        await button(sheetOf(ada), 'Close').tap()
        expect(isListed).toBe(true)
      }).toPass(SLOWLY)
      await walkTo(ada, 'Ben')
      await button(ada, 'Play tag').tap()
      await button(ben, 'Join').tap()
      await expect(ben.getByTestId('tag')).toContainText('Ada is It!')
      // Until Ada's device hears that Ben has joined, reaching him is no tag.
      await expect(async () => {
        await walkTo(ada, 'Ben')
        await expect(ada.getByTestId('tag')).toContainText('Ben is It!')
      }).toPass(SLOWLY)
      await expect(ben.getByTestId('tag')).toContainText('You are It!')
    })

    await test.step('the family’s record has Ben’s spells, and nothing of the walks or the game', async () => {
      await ada.goto('./gm/backup')
      await unlock(ada, PIN)
      const [file] = await Promise.all([ada.waitForEvent('download'), button(ada, 'Download a backup').tap()])
      const saved = await readFile(await file.path(), 'utf8')
      expect(saved).toMatch(/"until":\{[^}]*"invisibility"/)
      expect(saved).not.toMatch(/"(x|y|area|plays|round|it)":|\d\.\d/)
    })
  } finally {
    for (const page of [ada, ben]) await page.context().close()
    await server.stop()
  }
})
