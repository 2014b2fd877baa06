import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Installed } from './install'
import { launch } from './probes'

const CODE = /\.(js|css)$/

/**
 * The gzip size of the JS and CSS that a screen has asked for by the time its control is there.
 * A second visit is refused all other code, which shows that the control then answers a tap without it.
 */
export async function bytesNeeded({ context, url }: Installed, site: string, path: string, control: string) {
  const first = await context.newPage()
  const { attached } = await launch(first, url + path, control)
  const asked = await first.evaluate(
    (until) =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name, startTime }) => (startTime < until ? name : [])),
    attached,
  )
  await first.close()
  const needed = new Set(asked.filter((name) => CODE.test(name)))

  const second = await context.newPage()
  const session = await context.newCDPSession(second)
  await session.send('Network.enable')
  await session.send('Network.setBypassServiceWorker', { bypass: true })
  await second.route(CODE, (route) => (needed.has(route.request().url()) ? route.continue() : undefined))
  await launch(second, url + path, control)
  await second.locator(control).first().tap({ timeout: 60_000 })
  await second.getByText('One moment…').waitFor({ timeout: 60_000 })
  await second.close()

  const sizes = [...needed].map((name) => gzipSync(readFileSync(join(site, new URL(name).pathname))).length)
  return sizes.reduce((sum, size) => sum + size, 0)
}
