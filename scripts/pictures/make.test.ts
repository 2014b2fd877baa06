import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { afterEach, beforeEach, describe, expect, it } from 'vitest'
import { makePictures } from './make.ts'
import { findSources } from './sources.ts'

let dir: string

function draw(id: string, colour: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="9" fill="${colour}"/></svg>`
  return writeFile(join(dir, `${id}.svg`), svg)
}

const make = (...ids: string[]) =>
  makePictures(findSources(ids, dir), join(dir, 'out'), join(dir, 'stamps.json'))

beforeEach(async () => {
  dir = await mkdtemp(join(tmpdir(), 'pictures-'))
  await Promise.all([draw('mop', 'red'), draw('rake', 'green')])
})
afterEach(() => rm(dir, { recursive: true }))

describe('making pictures', () => {
  it('turns a drawing into a 160 px WebP with a clear background', async () => {
    await make('mop')
    const image = sharp(await readFile(join(dir, 'out/mop.webp')))
    expect(await image.metadata()).toMatchObject({ format: 'webp', width: 160, height: 160, hasAlpha: true })
  })

  it('makes nothing the second time', async () => {
    expect(await make('mop', 'rake')).toEqual(['mop', 'rake'])
    expect(await make('mop', 'rake')).toEqual([])
  })

  it('makes a picture again when its drawing changes', async () => {
    await make('mop', 'rake')
    await draw('rake', 'blue')
    expect(await make('mop', 'rake')).toEqual(['rake'])
  })

  it('makes a picture again when its file is gone', async () => {
    await make('mop', 'rake')
    await rm(join(dir, 'out/mop.webp'))
    expect(await make('mop', 'rake')).toEqual(['mop'])
  })

  it('removes a picture that has left the table', async () => {
    await make('mop', 'rake')
    await make('mop')
    expect(await readdir(join(dir, 'out'))).toEqual(['mop.webp'])
  })

  it('names an id that has no source', async () => {
    await expect(make('hoverboard')).rejects.toThrow('The picture "hoverboard" is neither in')
  })
})
