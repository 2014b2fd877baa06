import { AREA_IDS } from '@/model/vale/terms'
import { installState } from './install'

/** The service worker answers from this cache. The page fills it, since on a first visit there is no worker yet. */
const CACHE = 'chorebound-packs'
/** A fetch that brings nothing for this long has failed. */
const PATIENCE_MS = 20_000
const AT_ONCE = 4

interface PackFile {
  file: string
  bytes: number
}

/** What is left out of an install: each area of the Vale, and the pictures of the Vale and the Depths. */
const PACKS = ['pictures', ...AREA_IDS] as const
type Pack = (typeof PACKS)[number]
type PackList = Record<Pack, PackFile[]>

const urlOf = (file: string): string => new URL(import.meta.env.BASE_URL + file, location.href).href

let list: PackList | undefined

/** The dev server makes no packs: it serves their modules one by one. */
async function filesOf(pack: Pack): Promise<PackFile[]> {
  if (import.meta.env.DEV) return []
  list ??= (await (await fetch(urlOf('packs.json'), { cache: 'no-cache' })).json()) as PackList
  return list[pack]
}

/** Plain HTTP has no caches, and a private window may refuse them. */
const openCache = async (): Promise<Cache | null> =>
  'caches' in window ? caches.open(CACHE).catch(() => null) : null

/** A picture keeps its name when it is redrawn, so its size tells an old one. */
async function isKept(cache: Cache | null, { file, bytes }: PackFile): Promise<boolean> {
  const kept = await cache?.match(urlOf(file), { ignoreVary: true })
  if (!kept || !file.endsWith('.webp') || (await kept.blob()).size === bytes) return !!kept
  await cache?.delete(urlOf(file))
  return false
}

async function download(url: string, onBytes: (count: number) => void): Promise<Response> {
  const stop = new AbortController()
  const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => stop.abort(), PATIENCE_MS)
  let timer = wait()
  try {
    const response = await fetch(url, { signal: stop.signal })
    const type = response.headers.get('content-type') ?? ''
    // A hotel's Wi-Fi answers every address with its own page.
    if (!response.ok || !response.body || !/javascript|image/.test(type))
      throw new Error(`${url} gave no part of a pack`)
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

/** Fetches what is missing of a pack, and gives its first file's address. Only whole files are kept. */
export async function fetchPack(
  pack: Pack,
  onShare: (share: number) => void = () => {},
): Promise<string | null> {
  const [files, cache] = await Promise.all([filesOf(pack), openCache()])
  const all = files.reduce((sum, { bytes }) => sum + bytes, 0)
  let come = 0
  const count = (bytes: number): void => onShare(Math.min(1, (come += bytes) / all))
  async function keep(each: PackFile): Promise<void> {
    if (await isKept(cache, each)) return count(each.bytes)
    const response = await download(urlOf(each.file), count)
    // With a full disk the area still opens, while the network is there.
    await cache?.put(urlOf(each.file), response).catch(() => {})
  }
  for (let first = 0; first < files.length; first += AT_ONCE)
    await Promise.all(files.slice(first, first + AT_ONCE).map(keep))
  return files[0] ? urlOf(files[0].file) : null
}

/** Pictures are shown from the network meanwhile, so nothing waits for them, and with no cache they aren't fetched. */
export async function keepPictures(): Promise<void> {
  if (await openCache()) await fetchPack('pictures').catch(() => {})
}

/**
 * An installed app fetches every pack. A browser's tab fetches again, after an update, those that it had,
 * and the pictures for a family that has come back. Older files go once the new ones are all there.
 */
async function keepPacks(hasComeBack: boolean): Promise<void> {
  const cache = await openCache()
  if (!cache) return
  const kept = await cache.keys()
  const had = (part: string): boolean => kept.some(({ url }) => url.includes(part))
  const isWanted = (pack: Pack): boolean =>
    pack === 'pictures' ? hasComeBack || had('.webp') : had(`/vale/${pack}-`)
  const wanted = PACKS.filter((pack) => installState().installed || isWanted(pack))
  if (wanted.length === 0) return
  for (const pack of wanted) await fetchPack(pack)
  const current = (await Promise.all(PACKS.map(filesOf))).flat().map(({ file }) => urlOf(file))
  for (const request of kept) if (!current.includes(request.url)) await cache.delete(request)
}

/** Tries when the browser has nothing else to do, and again whenever the network returns or the app is installed. */
export function keepPacksWhenIdle(hasComeBack: boolean): void {
  const keep = (): void => void keepPacks(hasComeBack).catch(() => {})
  const whenIdle = (): unknown => ('requestIdleCallback' in window ? requestIdleCallback(keep) : keep())
  whenIdle()
  addEventListener('online', whenIdle)
  addEventListener('appinstalled', whenIdle)
}
