// The installed Firefox, over WebDriver BiDi. Playwright's own BiDi client needs commands that the ESR lacks.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import WebSocket from 'ws'

const WITHIN_MS = 40_000

/** Runs in the page. The middle of the first match whose name fits, once nothing covers it. */
const FIND = `(selector, pattern) => {
  const nameOf = (each) => each.ariaLabel ?? each.labels?.[0]?.textContent ?? each.textContent
  for (const each of document.querySelectorAll(selector)) {
    if (each.disabled || !new RegExp(pattern, 's').test(nameOf(each).trim())) continue
    each.scrollIntoView({ block: 'nearest' })
    const box = each.getBoundingClientRect()
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)]
    if ((each.closest('label') ?? each).contains(document.elementFromPoint(x, y))) return { x, y }
  }
}`

/** Starts headless with an empty profile. `close` ends it. */
export async function startFirefox(program: string) {
  const profile = mkdtempSync(join(tmpdir(), 'chorebound-firefox-'))
  writeFileSync(join(profile, 'user.js'), 'user_pref("intl.accept_languages", "en-US");')
  const args = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0']
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(child, 'exit')
  process.once('exit', () => child.kill())
  const address = await new Promise<string>((resolve, reject) => {
    let output = ''
    child.stderr.on('data', (chunk) => {
      const found = /BiDi listening on (\S+)\s/.exec((output += chunk))
      if (found) resolve(found[1])
    })
    exited.then(() => reject(new Error(`Firefox did not start:\n${output}`)), reject)
  })

  const socket = new WebSocket(`${address}/session`)
  const faults: string[] = []
  let lastId = 0
  socket.on('message', (data) => {
    const message = JSON.parse(String(data))
    if (message.id) socket.emit(`answer ${message.id}`, message)
    else if (['error', 'warn'].includes(message.params.level)) faults.push(message.params.text)
  })
  async function send(method: string, params: object) {
    socket.send(JSON.stringify({ id: ++lastId, method, params }))
    const [answer] = await once(socket, `answer ${lastId}`, { signal: AbortSignal.timeout(3 * WITHIN_MS) })
    if (answer.error) throw new Error(`${method}: ${answer.message}`)
    return answer.result
  }
  await once(socket, 'open')
  const { capabilities } = await send('session.new', { capabilities: {} })
  const { context } = await send('browsingContext.create', { type: 'tab' })
  await send('session.subscribe', { events: ['log.entryAdded'], contexts: [context] })
  await send('browsingContext.setViewport', { context, viewport: { width: 820, height: 1180 } })

  /** Waits until the expression gives something truthy twice running, so that a sliding sheet has come to rest. */
  async function until(expression: string, what = expression, withinMs = WITHIN_MS) {
    for (let last, end = Date.now() + withinMs; Date.now() < end; await pause(150)) {
      const { result } = await send('script.evaluate', {
        expression: `JSON.stringify((${expression}) || undefined)`,
        target: { context },
        awaitPromise: false,
      })
      if (last && last === result?.value) return JSON.parse(last)
      last = result?.value
    }
    throw new Error(`Gave up waiting for ${what}`)
  }
  const see = (selector: string, name = /^/) =>
    until(`(${FIND})(...${JSON.stringify([selector, name.source])})`, `${selector} ${name}`)
  const perform = (type: string, actions: object[]) =>
    send('input.performActions', { context, actions: [{ type, id: type, actions }] })

  return {
    version: capabilities.browserVersion,
    /** The page's errors and warnings so far. */
    faults,
    until,
    see,
    open: (url: string) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    click: async (selector: string, name?: RegExp) =>
      perform('pointer', [
        { type: 'pointerMove', ...(await see(selector, name)) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text: string) =>
      perform(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    async screenshot(file: string) {
      writeFileSync(file, (await send('browsingContext.captureScreenshot', { context })).data, 'base64')
    },
    async close() {
      await send('browser.close', {}).catch(() => child.kill())
      await exited
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}
