import { describe, expect, it } from 'vitest'
import words from '@/locales/en/pictures.json'
import { isPictureId, PICKER_GROUPS, PICTURE_IDS, PICTURES } from './pictures'

describe('the pictures', () => {
  it('are each in one group', () => {
    expect(PICTURE_IDS.filter((id, index) => PICTURE_IDS.indexOf(id) !== index)).toEqual([])
  })

  it('have a name and search words when the picker offers them', () => {
    const offered = PICKER_GROUPS.flatMap((group) => PICTURES[group]).sort()
    expect(Object.keys(words.pictures).sort()).toEqual(offered)
    expect(Object.keys(words.pictureKeywords).sort()).toEqual(offered)
    expect(Object.keys(words.pictureGroups)).toEqual(PICKER_GROUPS)
  })

  it('include the one that stands in for an unknown id', () => {
    expect(['scroll', 'hoverboard'].map(isPictureId)).toEqual([true, false])
  })
})
