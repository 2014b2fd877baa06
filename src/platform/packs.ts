import { AREA_IDS, type AreaId } from '@/model/vale/terms'
import { installState } from './install'

/** The service worker answers from this cache. The page fills it, since on a first visit there is no worker yet. */
const CACHE = 'chorebound-vale'
/** A fetch that brings nothing for this long has failed. */
const PATIENCE_MS = 20_000

interface PackFile {
  file: string
  bytes: number
}
type PackList = Record<AreaId, PackFile[]>

const urlOf = (file: string): string => new URL(import.meta.env.BASE_URL + file, location.href).href

let list: PackList | undefined

/** The dev server makes no packs: it serves their modules one by one. */
async function filesOf(area: AreaId): Promise<PackFile[]> {
  if (import.meta.env.DEV) return []
  list ??= (await (await fetch(urlOf('vale-packs.json'), { cache: 'no-cache' })).json()) as PackList
  return list[area]
}

/** Plain HTTP has no caches, and a private window may refuse them. */
const openCache = async (): Promise<Cache | null> =>
  'caches' in window ? caches.open(CACHE).catch(() => null) : null

const isKept = async (cache: Cache | null, file: string): Promise<boolean> =>
  !!(await cache?.match(urlOf(file), { ignoreVary: true }))

async function download(url: string, onBytes: (count: number) => void): Promise<Response> {
  const stop = new AbortController()
  const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => stop.abort(), PATIENCE_MS)
  let timer = wait()
  try {
    const response = await fetch(url, { signal: stop.signal })
    const type = response.headers.get('content-type') ?? ''
    // A hotel's Wi-Fi answers every address with its own page.
    if (!response.ok || !response.body || !type.includes('javascript'))
      throw new Error(`${url} gave no script`)
    const reader = response.body.getReader()
    const parts: BlobPart[] = []
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer)
      timer = wait()
      parts.push(read.value)
      onBytes(read.value.length)
    }
    return new Response(new Blob(parts), { headers: { 'content-type': type } })
  } finally {
    clearTimeout(timer)
  }
}

/** Fetches what is missing of an area, and gives its module's address. Only whole files are kept. */
export async function fetchPack(
  area: AreaId,
  onShare: (share: number) => void = () => {},
): Promise<string | null> {
  const [files, cache] = await Promise.all([filesOf(area), openCache()])
  const all = files.reduce((sum, { bytes }) => sum + bytes, 0)
  let come = 0
  const count = (bytes: number): void => onShare(Math.min(1, (come += bytes) / all))
  await Promise.all(
    files.map(async ({ file, bytes }) => {
      if (await isKept(cache, file)) return count(bytes)
      const response = await download(urlOf(file), count)
      // With a full disk the area still opens, while the network is there.
      await cache?.put(urlOf(file), response).catch(() => {})
    }),
  )
  return files[0] ? urlOf(files[0].file) : null
}

/**
 * An installed app fetches every pack. In a browser's tab, only those that were visited are fetched
 * again after an update. Older files go once the new ones are all there.
 */
export async function keepPacks(): Promise<void> {
  const cache = await openCache()
  if (!cache) return
  const kept = await cache.keys()
  const wasVisited = (area: AreaId): boolean => kept.some(({ url }) => url.includes(`/vale/${area}-`))
  const wanted = AREA_IDS.filter((area) => installState().installed || wasVisited(area))
  if (wanted.length === 0) return
  for (const area of wanted) await fetchPack(area)
  const current = (await Promise.all(AREA_IDS.map(filesOf))).flat().map(({ file }) => urlOf(file))
  for (const request of kept) if (!current.includes(request.url)) await cache.delete(request)
}

/** Tries when the browser has nothing else to do, and again whenever the network returns or the app is installed. */
export function keepPacksWhenIdle(): void {
  const keep = (): void => void keepPacks().catch(() => {})
  const whenIdle = (): unknown => ('requestIdleCallback' in window ? requestIdleCallback(keep) : keep())
  whenIdle()
  addEventListener('online', whenIdle)
  addEventListener('appinstalled', whenIdle)
}
