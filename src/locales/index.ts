import { createI18n } from 'vue-i18n'
import beasts from './en/beasts.json'
import common from './en/common.json'
import hero from './en/hero.json'
import tools from './en/tools.json'
import { compileMessage } from './messages'

/** The words of a family's first screen come with the app itself. */
const AT_LAUNCH: Record<string, Record<string, object>> = { common, hero, beasts, tools }

/**
 * Words are split by area, one JSON file each, and an area is fetched with the first page that
 * needs it. Each file's top-level keys are its own, so merging never overwrites.
 */
const AREAS = import.meta.glob<Record<string, unknown>>(
  ['./en/*.json', '!./en/{common,hero,beasts,tools}.json'],
  {
    import: 'default',
  },
)

export const i18n = createI18n({
  legacy: false,
  globalInjection: false,
  messageCompiler: compileMessage,
  locale: 'en',
  fallbackLocale: 'en',
  messages: { en: Object.assign({}, ...Object.values(AT_LAUNCH)) as Record<string, object> },
})

const loading = new Map<string, Promise<void>>()

async function fetchArea(area: string): Promise<void> {
  if (area in AT_LAUNCH) return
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
