// @vitest-environment jsdom
import { mount } from '@vue/test-utils'
import { describe, expect, it } from 'vitest'
import ArtPicture from './ArtPicture.vue'

describe('a picture', () => {
  it('is decoration, at the size asked for', () => {
    const picture = mount(ArtPicture, { props: { id: 'mop', size: 40 } })
    expect(picture.attributes()).toMatchObject({
      src: '/pictures/mop.webp',
      alt: '',
      width: '40',
      height: '40',
    })
  })

  it('shows a scroll while its id fails to load, and recovers with the next id', async () => {
    const picture = mount(ArtPicture, { props: { id: 'hoverboard' } })
    await picture.trigger('error')
    expect(picture.attributes('src')).toBe('/pictures/scroll.webp')
    await picture.setProps({ id: 'mop' })
    expect(picture.attributes('src')).toBe('/pictures/mop.webp')
  })

  it('keeps a saved id inside the pictures folder', () => {
    expect(mount(ArtPicture, { props: { id: '../a?b' } }).attributes('src')).toBe('/pictures/..%2Fa%3Fb.webp')
  })
})
