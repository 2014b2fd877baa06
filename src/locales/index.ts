import { createI18n } from 'vue-i18n'
import beasts from './en/beasts.json'
import common from './en/common.json'
import hero from './en/hero.json'
import tools from './en/tools.json'
import welcome from './en/welcome.json'
import { compileMessage } from './messages'

/** The words of a family's first screen come with the app itself. */
const AT_LAUNCH: Record<string, Record<string, object>> = { common, hero, beasts, tools, welcome }

/**
 * Each other language comes in two parts, which the offline cache takes only once they are asked for:
 * `firstWords` for the first screens, and `moreWords` for all the rest.
 */
const TRANSLATIONS = import.meta.glob<{ default: Record<string, object>; url: string }>('./*/*Words.ts')

export const i18n = createI18n({
  legacy: false,
  globalInjection: false,
  messageCompiler: compileMessage,
  locale: 'en' as string,
  fallbackLocale: 'en',
  pluralRules: { fr: (n, cases, usual) => (cases === 2 && Math.abs(n) < 2 ? 0 : (usual?.(n, cases) ?? 1)) },
  messages: { en: Object.assign({}, ...Object.values(AT_LAUNCH)) } as Record<string, Record<string, object>>,
})

const loading = new Map<string, Promise<void>>()

/** Work that fails is tried again the next time. */
function once(name: string, work: () => Promise<void>): Promise<void> {
  const started =
    loading.get(name) ??
    work().catch((error: unknown) => {
      loading.delete(name)
      throw error
    })
  loading.set(name, started)
  return started
}

async function fetchArea(area: string): Promise<void> {
  const { AREAS } = await import('./areas')
  const load = AREAS[`./en/${area}.json`]
  if (!load) throw new Error(`No words for the area "${area}"`)
  i18n.global.mergeLocaleMessage('en', await load())
}

/** On a first visit the words arrive before the service worker does, so it is shown them again. */
function fetchForWorker(url: string): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined
  const again = (): void => void fetch(url).catch(() => {})
  if (workers?.controller) again()
  else workers?.addEventListener('controllerchange', again, { once: true })
}

/** English stands in for a part that can't be fetched, so that a page always opens. */
async function translate(language: string, part: 'first' | 'more'): Promise<void> {
  const load = TRANSLATIONS[`./${language}/${part}Words.ts`]
  if (!load) return
  await once(`${language}/${part}`, async () => {
    const { default: files, url } = await load()
    for (const words of Object.values(files)) i18n.global.mergeLocaleMessage(language, words)
    fetchForWorker(url)
  }).catch(() => {})
}

let wanted = 'en'
let needsMore = false

export async function loadWords(...areas: string[]): Promise<void> {
  const later = areas.filter((area) => !(area in AT_LAUNCH))
  needsMore ||= later.length > 0
  await Promise.all([
    ...later.map((area) => once(area, () => fetchArea(area))),
    needsMore && translate(wanted, 'more'),
  ])
}

/** Fetches all of a language, so that it works offline. */
export const keepLanguage = (language: string): Promise<unknown> =>
  Promise.all([translate(language, 'first'), translate(language, 'more')])

/** The words change once they have arrived. Of two calls, the later wins. */
export async function setLanguage(language: string): Promise<void> {
  wanted = language
  await (needsMore ? keepLanguage(language) : translate(language, 'first'))
  if (wanted === language) i18n.global.locale.value = document.documentElement.lang = language
}
