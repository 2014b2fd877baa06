import type { SoundName } from './sound/tunes'

export type { SoundName }

/** Never throws, and nothing waits for it: a device without sound plays the same game. Muting is the caller's job. */
export function playSound(name: SoundName): void {
  // zzfx opens an AudioContext as it loads. Before the first tap a browser would hold the sound, and play it late.
  if (globalThis.navigator?.userActivation?.hasBeenActive === false) return
  import('./sound/player').then(({ play }) => play(name)).catch(() => undefined)
}
