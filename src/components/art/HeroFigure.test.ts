// @vitest-environment jsdom
import { mount } from '@vue/test-utils'
import { expect, test } from 'vitest'
import HeroFigure from './HeroFigure.vue'

const face = { parts: {}, skin: '60371f', svg: '<svg><g id="eyes"></g><text>my head</text></svg>' }

function headOf(pose: 'still' | 'asleep') {
  const hero = mount(HeroFigure, { props: { face, heroClass: 'mage', pose } })
  return decodeURIComponent(hero.get('image').attributes('href') ?? '')
}

test('a saved head is shown as an image, and never put into the page', () => {
  expect(
    mount(HeroFigure, { props: { face, heroClass: 'mage' } })
      .find('text')
      .exists(),
  ).toBe(false)
  expect(headOf('still')).toBe('data:image/svg+xml,<svg><g id="eyes"></g><text>my head</text></svg>')
})

test('a sleeping hero’s open eyes are hidden', () => {
  expect(headOf('asleep')).toContain('<g display="none"></g>')
})

test('a tool takes the place of the weapon in its own hand only', () => {
  const hero = mount(HeroFigure, { props: { heroClass: 'warrior' }, slots: { 'right-hand': '<img>' } })
  expect(hero.find('.right img').exists()).toBe(true)
  expect(hero.find('.right path').exists()).toBe(false)
  expect(hero.find('.left path').exists()).toBe(true)
})
