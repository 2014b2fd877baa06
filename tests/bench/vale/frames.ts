import type { Page, Worker } from '@playwright/test'

/** A canvas as large as the window, cleared and given one moving dot in each frame. */
export const EMPTY_CANVAS = `<body style="margin:0"><canvas style="display:block"></canvas><script>
  const canvas = Object.assign(document.querySelector('canvas'), { width: innerWidth, height: innerHeight })
  const pen = canvas.getContext('2d', { alpha: false })
  requestAnimationFrame(function frame(time) {
    requestAnimationFrame(frame)
    pen.clearRect(0, 0, canvas.width, canvas.height)
    pen.fillStyle = '#fff'
    pen.fillRect((time / 10) % canvas.width, 100, 20, 20)
  })
</script>`

/** The times between frames, in ms. */
export const frameGaps = (thread: Page | Worker, ms: number): Promise<number[]> =>
  thread.evaluate(`new Promise((resolve) => {
    const times = []
    requestAnimationFrame(function frame(time) {
      times.push(time)
      if (time - times[0] < ${ms}) requestAnimationFrame(frame)
      else resolve(times.slice(1).map((each, index) => each - times[index]))
    })
  })`)

/** Counts, in `callbacks`, every timer and animation frame that a page's own code is called back for. */
export const COUNT_CALLBACKS = `window.callbacks = 0
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const real = window[name]
    window[name] = (callback, ...rest) => real((...args) => (window.callbacks++, callback(...args)), ...rest)
  }`

export async function callbacksIn(page: Page, ms: number): Promise<number> {
  const before: number = await page.evaluate('callbacks')
  await new Promise((resolve) => setTimeout(resolve, ms))
  return (await page.evaluate<number>('callbacks')) - before
}
