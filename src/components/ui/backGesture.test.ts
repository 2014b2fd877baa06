// @vitest-environment jsdom
import { expect, it } from 'vitest'
import { createMemoryHistory, createRouter } from 'vue-router'
import { catchBackGesture, goBack } from './backGesture'

it('takes one step back for two quick taps, and another once that has landed', async () => {
  const routes = [{ path: '/:page', component: { render: () => null } }]
  const router = createRouter({ history: createMemoryHistory(), routes })
  catchBackGesture(router, () => undefined)
  for (const path of ['/a', '/b', '/c']) await router.push(path)
  async function tapBack(times: number) {
    const landed = new Promise((resolve) => router.afterEach(resolve))
    for (let tap = 0; tap < times; tap++) goBack(router.back)
    await landed
    return router.options.history.location
  }
  expect([await tapBack(2), await tapBack(1)]).toEqual(['/b', '/a'])
})
