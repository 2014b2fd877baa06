// @vitest-environment jsdom
import { mount } from '@vue/test-utils'
import { expect, test } from 'vitest'
import { defineComponent, h } from 'vue'
import { useI18n } from 'vue-i18n'

const saying = (key: string) =>
  defineComponent(() => {
    const { t } = useI18n()
    return () => h('p', t(key))
  })

test('a mounted component has the real words', () => {
  expect(mount(saying('app.name')).text()).toBe('Chorebound')
})

test.fails('a test that shows a missing key fails, though its own assertion holds', () => {
  expect(mount(saying('app.noSuchKey')).text()).toBe('app.noSuchKey')
})
