import { createHash } from 'node:crypto'
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { PictureSource } from './sources.ts'

const OUTPUT = {
  pixels: 160,
  oversample: 2,
  webp: { quality: 58, alphaQuality: 40, effort: 5, smartSubsample: true },
}

/** What each file was last made from, by file name. */
type Stamps = Record<string, string>

function stampOf(source: PictureSource): string {
  return createHash('sha256')
    .update(JSON.stringify([OUTPUT, source.version]))
    .digest('hex')
}

async function readStamps(path: string): Promise<Stamps> {
  try {
    return JSON.parse(await readFile(path, 'utf8')) as Stamps
  } catch {
    return {}
  }
}

async function toWebp(svg: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp')
  // Fluent's inner shadows harden a shape's edge, so it is drawn large and shrunk to smooth it again.
  const side = OUTPUT.pixels * OUTPUT.oversample
  const large = await sharp(Buffer.from(svg))
    .resize(side, side, { fit: 'contain', background: '#0000' })
    .png({ compressionLevel: 0 })
    .toBuffer()
  return sharp(large).resize(OUTPUT.pixels).webp(OUTPUT.webp).toBuffer()
}

/** Leaves `outDir` holding one WebP for each source and nothing else. Returns the ids that it had to make. */
export async function makePictures(
  sources: PictureSource[],
  outDir: string,
  stampsPath: string,
): Promise<string[]> {
  const fileOf = (source: PictureSource): string => `${source.id}.webp`
  await mkdir(outDir, { recursive: true })
  const present = await readdir(outDir)
  const before = await readStamps(stampsPath)
  const wanted: Stamps = Object.fromEntries(sources.map((source) => [fileOf(source), stampOf(source)]))

  const stale = present.filter((file) => !Object.hasOwn(wanted, file))
  await Promise.all(stale.map((file) => rm(join(outDir, file), { force: true })))

  const isFresh = (file: string): boolean => present.includes(file) && before[file] === wanted[file]
  const due = sources.filter((source) => !isFresh(fileOf(source)))
  if (due.length === 0) return []

  await Promise.all(
    due.map(async (source) => writeFile(join(outDir, fileOf(source)), await toWebp(source.svg()))),
  )
  await mkdir(dirname(stampsPath), { recursive: true })
  await writeFile(stampsPath, JSON.stringify(wanted))
  return due.map((source) => source.id)
}
