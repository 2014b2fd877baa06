import { ZZFX } from 'zzfx'
import { TUNES, type Note, type SoundName } from './tunes'

const RANDOMNESS = 0
/** Without a short rise, each note would start with a click. */
const ATTACK = 0.005
const SUSTAIN = 0.02
const CURVE = 1
/** zzfx turns a sound down twice, as it builds it and as it plays it, which is too faint on a tablet. */
const LOUDNESS = 3

const mixed = new Map<SoundName, Float32Array>()

function samplesOf({ volume = 0.8, hertz, rings, wave, slide = 0 }: Note): number[] {
  const shape = wave === 'triangle' ? 1 : 0
  return ZZFX.buildSamples(volume, RANDOMNESS, hertz, ATTACK, SUSTAIN, rings, shape, CURVE, slide)
}

/** One buffer for the whole tune, so that it keeps time however busy the page is. */
function mix(notes: Note[]): Float32Array {
  const voices = notes.map((note) => ({
    start: Math.round(note.at * ZZFX.sampleRate),
    samples: samplesOf(note),
  }))
  const tune = new Float32Array(Math.max(...voices.map(({ start, samples }) => start + samples.length)))
  for (const { start, samples } of voices) {
    samples.forEach((sample, index) => (tune[start + index] = (tune[start + index] ?? 0) + sample))
  }
  return tune
}

/** Safari suspends audio whenever the app has been in the background. */
function wake(): void {
  if (ZZFX.audioContext.state !== 'running') ZZFX.audioContext.resume().catch(() => undefined)
}

// Safari may start audio only during a tap, and most sounds come later, once the action is saved.
document.addEventListener('click', wake, { capture: true })

export function play(name: SoundName): void {
  wake()
  const tune = mixed.get(name) ?? mix(TUNES[name])
  mixed.set(name, tune)
  ZZFX.playSamples([tune], LOUDNESS)
}
