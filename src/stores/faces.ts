import type { Face } from '@/model/art'

export type DrawFace = (parts: Record<string, string>) => Face

/** Fetches the face drawings, which are too heavy for the first screen. Rejects if they can't be had. */
export async function loadDrawFace(): Promise<DrawFace> {
  return (await import('@/platform/faces')).drawFace
}
