import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { AREA_IDS } from '@/model/vale/terms'
import { fetchPack, keepPacksWhenIdle } from './packs'

const device = vi.hoisted(() => ({ installed: false }))
vi.mock('./install', () => ({ installState: () => device }))

const SITE = 'https://example.test/'
const fileOf = (name: string): string => `assets/vale/${name}-1.js`
const filesOf = (...names: string[]) => names.map((name) => ({ file: fileOf(name), bytes: 4 }))
const LIST = {
  ...Object.fromEntries(AREA_IDS.map((area) => [area, filesOf(area)])),
  ruin: filesOf('ruin', 'shared'),
  pictures: [],
}

const script = (body: BodyInit = 'pack'): Response =>
  new Response(body, { headers: { 'content-type': 'text/javascript' } })

const kept = new Map<string, Response>()
const keptFiles = (): string[] => [...kept.keys()].map((url) => url.replace(SITE, '')).sort()
let answer: (url: string) => Response

beforeEach(() => {
  kept.clear()
  device.installed = false
  answer = () => script()
  const cache = {
    match: async (url: string) => kept.get(url),
    put: async (url: string, response: Response) => kept.set(url, response),
    keys: async () => [...kept.keys()].map((url) => ({ url })),
    delete: async ({ url }: { url: string }) => kept.delete(url),
  }
  const caches = { open: async () => cache }
  vi.stubEnv('DEV', false)
  vi.stubGlobal('caches', caches)
  vi.stubGlobal('window', { caches })
  vi.stubGlobal('location', { href: SITE })
  vi.stubGlobal('addEventListener', () => {})
  vi.stubGlobal('fetch', async (url: string) => (url.endsWith('.json') ? Response.json(LIST) : answer(url)))
})

afterEach(() => {
  vi.unstubAllEnvs()
  vi.unstubAllGlobals()
})

describe('an area’s pack', () => {
  it('comes alone, shows its progress, and then needs no network', async () => {
    const shares: number[] = []
    await fetchPack('ruin', (share) => shares.push(share))
    expect([shares, keptFiles()]).toEqual([
      [0.5, 1],
      [fileOf('ruin'), fileOf('shared')],
    ])
    answer = () => Response.error()
    expect(await fetchPack('ruin')).toBe(SITE + fileOf('ruin'))
    await expect(fetchPack('pass')).rejects.toThrow('no part of a pack')
  })

  const cutOff = (): Response =>
    script(
      new ReadableStream({
        start: (stream) => stream.enqueue(new Uint8Array(2)),
        pull: (stream) => stream.error(new Error('cut off')),
      }),
    )
  const signIn = (): Response => new Response('Sign in', { headers: { 'content-type': 'text/html' } })

  it.each([
    ['is cut off', cutOff],
    ['is answered by a sign-in page', signIn],
  ])('that %s is not kept, and can be tried again', async (_, spoiled) => {
    answer = spoiled
    await expect(fetchPack('pass')).rejects.toThrow()
    expect(keptFiles()).toEqual([])
    answer = () => script()
    await fetchPack('pass')
    expect(await kept.get(SITE + fileOf('pass'))?.text()).toBe('pack')
  })
})

describe('when idle', () => {
  it('an installed app fetches every area', async () => {
    device.installed = true
    keepPacksWhenIdle(false)
    await vi.waitFor(() => expect(keptFiles()).toEqual([...AREA_IDS, 'shared'].map(fileOf).sort()), 60_000)
  })

  it('a tab replaces only the areas that it had', async () => {
    kept.set(`${SITE}assets/vale/pass-0.js`, script())
    keepPacksWhenIdle(false)
    await vi.waitFor(() => expect(keptFiles()).toEqual([fileOf('pass')]), 60_000)
  })
})
