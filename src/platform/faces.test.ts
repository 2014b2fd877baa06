// @vitest-environment jsdom
import { expect, test } from 'vitest'
import { FACE_CHOICES, FACE_PARTS, STARTER_FACES } from '@/content/faceParts'
import { faceSchema } from '@/model/art'
import { drawFace } from './faces'

test.each(FACE_PARTS)('every choice of %s draws a different, well-formed face that can be saved', (part) => {
  const faces = FACE_CHOICES[part].map((choice) => drawFace({ [part]: choice }))
  expect(new Set(faces.map((face) => face.svg)).size).toBe(faces.length)
  for (const face of faces) {
    expect(faceSchema.safeParse(face).success).toBe(true)
    expect(new DOMParser().parseFromString(face.svg, 'image/svg+xml').querySelector('parsererror')).toBeNull()
  }
})

test('the twelve starters are all different, and each is under 16 KB', () => {
  const drawings = STARTER_FACES.map((parts) => drawFace(parts).svg)
  expect(new Set(drawings).size).toBe(12)
  expect(Math.max(...drawings.map((svg) => svg.length))).toBeLessThan(16_000)
})

test('a part that is not on offer never reaches the drawing', () => {
  const face = drawFace({ skin: 'tartan', mouth: 'variant13', hair: 'afro' })
  expect(face.parts).toMatchObject({ skin: 'e0a273', mouth: 'variant01', hair: 'afro' })
  expect(face.svg).not.toContain('tartan')
})

test('the hands are given the skin of the head', () => {
  const face = drawFace({ skin: '60371f' })
  expect(face.skin).toBe('60371f')
  expect(face.svg).toContain('fill="#60371f"')
})

test('the layers named eyes and mouth hold the eyes and the mouth', () => {
  const layer = (id: string, parts: Record<string, string>) =>
    new DOMParser().parseFromString(drawFace(parts).svg, 'image/svg+xml').getElementById(id)?.innerHTML
  expect(layer('eyes', { eyes: 'variant19' })).not.toBe(layer('eyes', {}))
  expect(layer('mouth', { mouth: 'variant16' })).not.toBe(layer('mouth', {}))
})
