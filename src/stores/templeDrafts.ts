import { defineStore } from 'pinia'
import * as z from 'zod/mini'
import { templeSchema } from '@/model/temple'
import { buildsOn, type Saves, savesOf } from '@/services/creator/rivalSaves'
import type { TempleDraft } from '@/services/creator/templeDraft'
import { readLocal, writeLocal } from '@/storage/local'
import { templeDraftsKey } from '@/storage/spaces'
import { useDeviceStore } from './device'
import { useFamilyStore } from './family'

/** A level that is half typed is no reason to lose the rooms. */
const draftSchema = z.extend(z.omit(templeSchema, { layout: true, archived: true, saves: true }), {
  level: z.catch(z.number(), 1),
})
const notesSchema = z.record(
  z.string(),
  z.object({ draft: draftSchema, base: z.record(z.string(), z.number()) }),
)
const shelfSchema = z.object({ seed: z.string(), unsaved: notesSchema, saved: notesSchema })

export interface TempleWork {
  draft: TempleDraft
  /** The save that it began from, or that it was. */
  base: Saves
  /** It was saved here, and a save that knew nothing of it has taken its place. */
  wasReplaced?: true
}

type Shelf = Record<'unsaved' | 'saved', Record<string, TempleWork | undefined>>

/**
 * Work on temples that the record doesn't hold. A temple is an evening's work, so it is noted on the device,
 * and outlives a closed tab, and another Game Master's save.
 */
export const useTempleDraftsStore = defineStore('templeDrafts', () => {
  const device = useDeviceStore()
  const family = useFamilyStore()

  /** Those of a family that this device had before are left out. */
  function read(): Shelf {
    const empty = { unsaved: {}, saved: {} }
    try {
      const { seed, ...shelf } = shelfSchema.parse(JSON.parse(readLocal(templeDraftsKey(device.space)) ?? ''))
      return seed === family.family?.seed ? shelf : empty
    } catch {
      return empty
    }
  }

  function write(shelf: Shelf): void {
    const isEmpty = Object.values(shelf).every((notes) => !Object.values(notes).some(Boolean))
    writeLocal(
      templeDraftsKey(device.space),
      isEmpty ? null : JSON.stringify({ seed: family.family?.seed, ...shelf }),
    )
  }

  function isReplaced(templeId: string, work: TempleWork | undefined): work is TempleWork {
    const temple = family.state.temple.get(templeId)
    return !!temple && !!work && !buildsOn(savesOf(temple), work.base)
  }

  function all(): Record<string, TempleWork> {
    const { unsaved, saved } = read()
    const works: Record<string, TempleWork> = {}
    for (const [key, work] of Object.entries(saved))
      if (isReplaced(key, work)) works[key] = { ...work, wasReplaced: true }
    for (const [key, work] of Object.entries(unsaved)) if (work) works[key] = work
    return works
  }

  /** Undefined forgets it. Either way, a save that was replaced has been seen. */
  function keep(key: string, work: TempleWork | undefined): void {
    const { unsaved, saved } = read()
    write({
      unsaved: { ...unsaved, [key]: work },
      saved: isReplaced(key, saved[key]) ? { ...saved, [key]: undefined } : saved,
    })
  }

  function noteSaved(templeId: string, draft: TempleDraft): void {
    const { unsaved, saved } = read()
    const base = savesOf(family.state.temple.get(templeId))
    write({ unsaved, saved: { ...saved, [templeId]: { draft, base } } })
  }

  return { all, keep, noteSaved }
})
