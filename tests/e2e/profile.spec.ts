import { launchProfile } from './support/browser'
import { expect, test } from './support/server'

// The durability tests lean on this tool, so it has a check of its own.
test('a killed browser is gone, and its profile opens again with what was on disk @wide', async ({
  server,
}) => {
  const profile = test.info().outputPath('profile')
  const open = async () => {
    const browser = await launchProfile(profile)
    await browser.page.goto(`${server.url}icons/favicon.png`)
    return browser
  }

  const first = await open()
  await first.page.evaluate(() => localStorage.setItem('kept', 'yes'))
  await first.close()

  const second = await open()
  await second.kill()
  expect(second.page.isClosed()).toBe(true)
  await second.close()

  const third = await open()
  const kept = await third.page.evaluate(() => localStorage.getItem('kept'))
  await third.close()
  expect(kept).toBe('yes')
})
