/** The part of zzfx that is used here; the package has no types of its own. */
declare module 'zzfx' {
  export const ZZFX: {
    audioContext: AudioContext
    sampleRate: number
    buildSamples(...parameters: number[]): number[]
    playSamples(channels: ArrayLike<number>[], volumeScale?: number): AudioBufferSourceNode
  }
}
