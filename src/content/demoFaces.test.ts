import { expect, it } from 'vitest'
import { drawFace } from '@/platform/faces'
import FACES from './demoFaces.json'

// They are kept ready drawn, so that the welcome page needs none of the heavy drawings.
it.each(Object.entries(FACES))('the face of %s is what the editor draws from its parts', (_, face) => {
  expect(face).toEqual(drawFace(face.parts))
})
