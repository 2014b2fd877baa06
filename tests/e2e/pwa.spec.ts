import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import sharp from 'sharp'
import { launchProfile } from './support/browser'
import { untilReadyOffline, viteBuild } from './support/pwa'
import { expect, startServer, test } from './support/server'

test.use({ serviceWorkers: 'allow' })

async function linkedFile(page: Page, rel: string) {
  const href = await page.locator(`link[rel="${rel}"]`).evaluate((link: HTMLLinkElement) => link.href)
  return page.request.get(href)
}

async function expectManifestAndIcons(page: Page, base: string) {
  const response = await linkedFile(page, 'manifest')
  const manifest = await response.json()
  expect(manifest).toMatchObject({
    name: 'Chorebound',
    display: 'standalone',
    orientation: 'any',
    scope: base,
    start_url: base,
  })
  const icons = []
  for (const { src, sizes, purpose } of manifest.icons) {
    const picture = sharp(await (await page.request.get(new URL(src, response.url()).href)).body())
    const { width, height } = await picture.metadata()
    expect(`${width}x${height}`).toBe(sizes)
    icons.push([purpose, width, (await picture.stats()).isOpaque ? 'full' : 'rounded'].join(' '))
  }
  expect(icons).toEqual(['any 192 rounded', 'any 512 rounded', 'maskable 192 full', 'maskable 512 full'])

  const apple = sharp(await (await linkedFile(page, 'apple-touch-icon')).body())
  expect([(await apple.metadata()).width, (await apple.stats()).isOpaque]).toEqual([180, true])
  expect((await linkedFile(page, 'icon')).headers()['content-type']).toBe('image/png')
}

test('the manifest describes an app, with maskable and Apple icons', async ({ page }) => {
  await page.goto('/')
  await expectManifestAndIcons(page, '/')
})

test('the app starts with no breach of its content security policy', async ({ page }) => {
  const breaches: string[] = []
  page.on('console', (line) => /Content.Security.Policy/i.test(line.text()) && breaches.push(line.text()))
  await page.goto('/')
  await expect(page.getByRole('heading').first()).toBeVisible()
  expect(breaches).toEqual([])
})

test('Chromium finds nothing that would stop it from installing the app', async ({ server }) => {
  const browser = await launchProfile(test.info().outputPath('profile'))
  await browser.page.goto(server.url)
  const session = await browser.context.newCDPSession(browser.page)
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors')
  await browser.close()
  expect(installabilityErrors).toEqual([])
})

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false })

  test('the page says what it needs, in the colour of the launch screen', async ({ page }) => {
    await page.goto('/')
    await expect(page.locator('noscript p')).toBeVisible()
    const manifest = await (await linkedFile(page, 'manifest')).json()
    await expect(page.locator('meta[name="theme-color"]')).toHaveAttribute('content', manifest.theme_color)
    expect(readFileSync('index.html', 'utf8')).toContain(`background: ${manifest.background_color}`)
  })
})

test('built with --base /sub, it lives under /sub/ and opens there with the server stopped @wide', async ({
  page,
}) => {
  const dir = test.info().outputPath('site')
  viteBuild(['--base', '/sub', '--outDir', dir])
  const server = await startServer({ dir })
  try {
    await page.goto(`http://127.0.0.1:${server.port}/`)
    await expectManifestAndIcons(page, '/sub/')
    await untilReadyOffline(page)
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(server.url)
    // The server answers these, and the worker doesn't put the app in their place.
    expect(await (await page.goto(`${server.url}healthz`))?.text()).toBe('OK\n')
    expect(await (await page.goto(`${server.url}api/v1/server`))?.json()).toMatchObject({
      name: 'chorebound',
    })
  } finally {
    await server.stop()
  }

  await page.goto(`${server.url}heroes`)
  await expect(page.getByRole('heading').first()).toBeVisible()
  const files = readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!^sw)\.js$|\.css$|\.webp$|-latin-.*\.woff2$/.test(path))
    .map((path) => server.url + path)
  expect(files.length).toBeGreaterThan(100)
  const unreachable = await page.evaluate(async (urls) => {
    const reached = await Promise.allSettled(urls.map((url) => fetch(url, { cache: 'no-store' })))
    return urls.filter((_url, index) => reached[index]?.status === 'rejected')
  }, files)
  // Only the languages that nobody has asked for, and the packs of games that nobody has opened.
  const packs = Object.values(JSON.parse(readFileSync(join(dir, 'packs.json'), 'utf8'))).flat()
  const packed = new Set(packs.map(({ file }) => server.url + file))
  expect(unreachable).toEqual(files.filter((url) => /\/(first|more)Words-/.test(url) || packed.has(url)))
})
