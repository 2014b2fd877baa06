import { afterEach } from 'vitest'

/**
 * Gives every jsdom test the app's real words, and fails one that asks for a key they lack:
 * vue-i18n would only warn, and show the key in place of the text.
 */
async function installWords(): Promise<void> {
  const { config } = await import('@vue/test-utils')
  const { i18n } = await import('@/locales')
  const areas = import.meta.glob<Record<string, unknown>>('../../src/locales/en/*.json', {
    import: 'default',
  })
  for (const load of Object.values(areas)) i18n.global.mergeLocaleMessage('en', await load())
  config.global.plugins.push(i18n)

  const missing = new Set<string>()
  i18n.global.setMissingHandler((_locale, key) => void missing.add(key))
  afterEach(() => {
    const keys = [...missing]
    missing.clear()
    if (keys.length > 0) throw new Error(`No words in src/locales/en for: ${keys.join(', ')}`)
  })
}

if (typeof document !== 'undefined') await installWords()
