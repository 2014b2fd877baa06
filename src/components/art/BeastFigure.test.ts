// @vitest-environment jsdom
import { mount } from '@vue/test-utils'
import { expect, test } from 'vitest'
import { h } from 'vue'
import { DEFAULT_LOOK as look } from '@/content/beastParts'
import BeastFigure from './BeastFigure.vue'
import { BEAST_POSES } from './poses'

test('two beasts on a page share no ids, so each keeps its own colour', () => {
  const page = mount(() => h('div', [h(BeastFigure, { look }), h(BeastFigure, { look })]))
  expect(new Set(page.findAll('[id]').map((part) => part.attributes('id'))).size).toBe(4)
})

test('every pose but idle has its own drawing, so it shows without motion', () => {
  const drawings = BEAST_POSES.map((pose) => mount(BeastFigure, { props: { look, pose } }).get('svg').html())
  expect(new Set(drawings).size).toBe(7)
})

test.each([
  [-1, 0],
  [0, 0],
  [2, 2],
  [9, 3],
])('asked for %i plasters and grudges, it wears %i', (asked, worn) => {
  const beast = mount(BeastFigure, { props: { look, plasters: asked, grudges: asked } })
  expect(beast.findAll('[fill="#ffe9cf"]')).toHaveLength(worn)
  expect(beast.findAll('[stroke="#e8245c"]')).toHaveLength(worn)
})
