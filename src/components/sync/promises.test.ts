// @vitest-environment jsdom
import { expect, it } from 'vitest'
import { computed, effectScope, nextTick, ref } from 'vue'
import { i18n, loadWords } from '@/locales'
import { PROMISES, useTruePromises } from './promises'

it('a stuck device promises no grown-up, even on a page that was drawn before', async () => {
  await loadWords('syncMark')
  const cheer = computed(() => i18n.global.t('cheer.waiting'))
  const seen = [cheer.value]
  const [isStuck, scope] = [ref(false), effectScope()]
  scope.run(() => useTruePromises(() => isStuck.value))
  for (const stuck of [true, false]) {
    isStuck.value = stuck
    await nextTick()
    seen.push(cheer.value)
  }
  scope.stop()
  expect(seen).toEqual([
    'Well done! A grown-up will check it.',
    'Well done! This device can’t send it, so please tell a grown-up.',
    'Well done! A grown-up will check it.',
  ])
})

it('knows every promise by its key', () => {
  const textsIn = (node: unknown, path: string[]): string[][] =>
    typeof node === 'string'
      ? [[path.join('.'), node]]
      : Object.entries(node as object).flatMap(([name, inner]) => textsIn(inner, [...path, name]))
  const files = import.meta.glob('../../locales/en/*.json', { eager: true, import: 'default' })
  const texts = Object.values(files).flatMap((words) => textsIn(words, []))
  const listed = Object.values(PROMISES).flat()
  expect(listed.filter((key) => !texts.some(([each]) => each === key))).toEqual([])
  const promises = texts.filter(([, text]) => /A grown-up will /.test(text)).map(([key]) => key)
  expect(promises.filter((key) => !listed.includes(key))).toEqual([])
})
