import type { SoundName } from './sound'

/** For tests: `vi.mock('@/platform/sound', () => import('@/platform/sound.twin'))`. */
export const soundsPlayed: SoundName[] = []

export function playSound(name: SoundName): void {
  soundsPlayed.push(name)
}
