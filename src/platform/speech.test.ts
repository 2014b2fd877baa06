import { afterEach, expect, test, vi } from 'vitest'
import { canSpeak, speak } from './speech'

function aDeviceWith(voices: Partial<SpeechSynthesisVoice>[]) {
  const queue: SpeechSynthesisUtterance[] = []
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(public text: string) {}
    },
  )
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    speak: (utterance: SpeechSynthesisUtterance) => queue.push(utterance),
    cancel: () => queue.splice(0),
  })
  return queue
}

afterEach(() => vi.unstubAllGlobals())

test('a local voice of the language beats a remote one with the right accent', () => {
  const queue = aDeviceWith([
    { name: 'remote', lang: 'en-GB', localService: false, default: true },
    { name: 'French', lang: 'fr-FR', localService: true },
    { name: 'local', lang: 'en_US', localService: true },
  ])
  speak('Feed the cat', 'en-GB')
  expect(queue[0]?.voice?.name).toBe('local')
})

test('a new reading replaces the last', () => {
  const queue = aDeviceWith([])
  speak('Feed the cat', 'en')
  speak('Make your bed', 'en')
  expect(queue.map(({ text }) => text)).toEqual(['Make your bed'])
})

test('a device without speech says so, and stays quiet', () => {
  expect(canSpeak()).toBe(false)
  expect(() => speak('Feed the cat', 'en')).not.toThrow()
})
