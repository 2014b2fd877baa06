import type { App } from 'vue'
import { type Router, START_LOCATION } from 'vue-router'
import { i18n } from '@/locales'
import words from '@/locales/en/breakdown.json'
import { useNoticeStore } from '@/stores/notices'

/** What Chromium, Firefox, Safari and Vite say of a file that didn't come. They have no type for it. */
const UNLOADED = /dynamically imported module|module script failed|JavaScript MIME type|Unable to preload CSS/

export const isUnloaded = (error: unknown): boolean => error instanceof Error && UNLOADED.test(error.message)

/** Tells of code that can't be fetched, or that throws. Its words come with the shell, since nothing more may load. */
export function watchForBreakdowns(app: App, router: Router): void {
  const notices = useNoticeStore()
  i18n.global.mergeLocaleMessage('en', words)
  app.config.errorHandler = (error) => {
    console.error(error)
    notices.breakdown ??= { error }
  }
  router.onError((error: unknown, to) => {
    console.error(error)
    notices.breakdown = { error, path: to.fullPath }
  })
  router.afterEach((_, from, failure) => {
    if (!failure && from !== START_LOCATION) notices.breakdown = null
  })
  addEventListener('unhandledrejection', ({ reason }) => {
    if (isUnloaded(reason)) notices.breakdown ??= { error: reason }
  })
}
