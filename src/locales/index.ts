import { createI18n } from 'vue-i18n'
import common from './en/common.json'

/**
 * Words are split by area, one JSON file each, and an area is fetched with the first page that
 * needs it. Each file's top-level keys are its own, so merging never overwrites.
 */
const AREAS = import.meta.glob<Record<string, unknown>>(['./en/*.json', '!./en/common.json'], {
  import: 'default',
})

export const i18n = createI18n({
  legacy: false,
  globalInjection: false,
  locale: 'en',
  fallbackLocale: 'en',
  messages: { en: common as Record<string, object> },
})

const loading = new Map<string, Promise<void>>()

async function fetchArea(area: string): Promise<void> {
  const load = AREAS[`./en/${area}.json`]
  if (!load) throw new Error(`No words for the area "${area}"`)
  try {
    i18n.global.mergeLocaleMessage('en', await load())
  } catch (error) {
    loading.delete(area)
    throw error
  }
}

export async function loadWords(...areas: string[]): Promise<void> {
  for (const area of areas) if (!loading.has(area)) loading.set(area, fetchArea(area))
  await Promise.all(areas.map((area) => loading.get(area)))
}
