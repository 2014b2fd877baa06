// @vitest-environment jsdom
import { mount } from '@vue/test-utils'
import { describe, expect, it } from 'vitest'
import PicturePicker from './PicturePicker.vue'

const aPicker = () => mount(PicturePicker, { props: { modelValue: 'mop' } })

async function search(query: string) {
  const picker = aPicker()
  await picker.get('[type=search]').setValue(query)
  return {
    names: picker.findAll('[type=radio]').map((radio) => radio.attributes('aria-label')),
    status: picker.get('[role=status]').text(),
  }
}

describe('the picture picker', () => {
  it('checks the chosen picture, by name', () => {
    expect(aPicker().get('input:checked').attributes('aria-label')).toBe('Mop')
  })

  it('leaves out the pictures that only dress the game', () => {
    expect(aPicker().find('[value=xp]').exists()).toBe(false)
  })

  it('finds a picture by the start of another word for it, in any case', async () => {
    expect(await search(' HOOV')).toEqual({ names: ['Vacuum cleaner'], status: '1 picture' })
  })

  it('needs every word to match, and forgives a plural', async () => {
    expect((await search('dogs walk')).names).toEqual(['Dog walk'])
  })

  it('says so when nothing matches', async () => {
    expect(await search('zeppelin')).toEqual({ names: [], status: 'No picture matches. Try another word.' })
  })

  it('follows the arrow keys without calling it a pick', async () => {
    const picker = aPicker()
    await picker.get('[value=bucket]').setValue()
    expect(picker.emitted('update:modelValue')).toEqual([['bucket']])
    expect(picker.emitted('pick')).toBeUndefined()
  })

  it('takes a tap or Enter as a pick', async () => {
    const picker = aPicker()
    picker.get('[value=bucket]').element.dispatchEvent(new MouseEvent('click', { detail: 1 }))
    await picker.get('[value=rake]').trigger('keydown.enter')
    expect(picker.emitted('pick')).toEqual([['bucket'], ['rake']])
  })
})
