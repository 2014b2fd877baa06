import { onScopeDispose, type ShallowRef, shallowRef } from 'vue'
import { i18n } from '@/locales'
import type { AreaId } from '@/model/vale/terms'
import { fetchPack } from '@/stores/vale'
import type { AreaPack } from '../art/areaArt'

const PACKS = import.meta.glob<AreaPack>('../packs/*/index.ts', { import: 'default' })

const opened = new Map<AreaId, AreaPack>()
/** A browser remembers that a module failed, so each new try asks for it under another name. */
const failures = new Map<AreaId, number>()

async function openPack(area: AreaId, onShare: (share: number) => void): Promise<AreaPack> {
  const url = await fetchPack(area, onShare)
  const tries = failures.get(area) ?? 0
  const load = PACKS[`../packs/${area}/index.ts`]
  try {
    const pack =
      load && (tries === 0 || !url)
        ? await load()
        : ((await import(/* @vite-ignore */ `${url}#${tries}`)) as { default: AreaPack }).default
    for (const words of pack.words) i18n.global.mergeLocaleMessage('en', words)
    opened.set(area, pack)
    return pack
  } catch (error) {
    failures.set(area, tries + 1)
    throw error
  }
}

/** The hero is on their way to another area, and still stands in the old one. */
export interface Passage {
  to: AreaId
  share: number
  fault: 'offline' | 'failed' | null
}

export interface Journey {
  passage: ShallowRef<Passage | null>
  go(to: AreaId): Promise<void>
  stay(): void
}

/** `prepare` readies a pack's art. `arrive` follows unless the hero has chosen to stay. */
export function useJourney(
  prepare: (pack: AreaPack) => Promise<void>,
  arrive: (pack: AreaPack) => void,
): Journey {
  const passage = shallowRef<Passage | null>(null)
  let latest = 0

  async function go(to: AreaId): Promise<void> {
    const mine = ++latest
    const show = (next: Passage): unknown => mine === latest && (passage.value = next)
    show({ to, share: 0, fault: null })
    try {
      const pack = opened.get(to) ?? (await openPack(to, (share) => show({ to, share, fault: null })))
      if (mine !== latest) return
      // The old area's art goes as the new is made, so from here there is no staying.
      await prepare(pack)
      passage.value = null
      arrive(pack)
    } catch {
      show({ to, share: 0, fault: navigator.onLine ? 'failed' : 'offline' })
      // Another of its files may still be coming, and its progress must not hide the fault.
      if (mine === latest) latest++
    }
  }

  function stay(): void {
    latest++
    passage.value = null
  }
  onScopeDispose(stay)

  return { passage, go, stay }
}
