import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'

export interface PictureSource {
  id: string
  /** Changes whenever the drawing does, and is cheap to get. */
  version: string
  svg: () => string
}

interface IconSet {
  width: number
  height: number
  icons: Record<string, { body: string; width?: number; height?: number }>
}

const FLUENT = '@iconify-json/fluent-emoji'

function readFluent<T>(file: string): T {
  return JSON.parse(readFileSync(createRequire(import.meta.url).resolve(`${FLUENT}/${file}`), 'utf8')) as T
}

/** A drawing in `artDir` wins over the Fluent Emoji of the same name. */
export function findSources(ids: readonly string[], artDir: string): PictureSource[] {
  const { version } = readFluent<{ version: string }>('package.json')
  // The set is 100 MB of JSON, so it is only read when a picture has to be made.
  let fluent: IconSet | undefined

  function fluentSvg(id: string): string {
    fluent ??= readFluent<IconSet>('icons.json')
    const icon = fluent.icons[id]
    if (!icon) throw new Error(`The picture "${id}" is neither in ${artDir} nor a Fluent Emoji`)
    const viewBox = `0 0 ${icon.width ?? fluent.width} ${icon.height ?? fluent.height}`
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${icon.body}</svg>`
  }

  return ids.map((id) => {
    const path = join(artDir, `${id}.svg`)
    if (!existsSync(path)) return { id, version, svg: () => fluentSvg(id) }
    const drawing = readFileSync(path, 'utf8')
    return { id, version: drawing, svg: () => drawing }
  })
}
