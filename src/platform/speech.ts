/** A little slower than talk, for a child who is following the words. */
const RATE = 0.92

/** A voice that isn't local sends the text to its maker and fails offline, so it is the last resort. */
function bestVoice(lang: string): SpeechSynthesisVoice | undefined {
  // Android writes en_GB where others write en-GB.
  const tagOf = (text: string): string => text.toLowerCase().replace('_', '-')
  const languageOf = (text: string): string | undefined => tagOf(text).split('-')[0]
  const merit = (voice: SpeechSynthesisVoice): number =>
    (voice.localService ? 4 : 0) + (tagOf(voice.lang) === tagOf(lang) ? 2 : 0) + (voice.default ? 1 : 0)
  return speechSynthesis
    .getVoices()
    .filter((voice) => languageOf(voice.lang) === languageOf(lang))
    .sort((one, other) => merit(other) - merit(one))[0]
}

export function canSpeak(): boolean {
  return typeof speechSynthesis !== 'undefined' && typeof SpeechSynthesisUtterance !== 'undefined'
}

/** Reads `text` aloud, in place of whatever was being read. */
export function speak(text: string, lang: string): void {
  if (!canSpeak()) return
  const utterance = new SpeechSynthesisUtterance(text)
  utterance.lang = lang
  utterance.rate = RATE
  utterance.voice = bestVoice(lang) ?? null
  speechSynthesis.cancel()
  speechSynthesis.speak(utterance)
}

export function stopSpeaking(): void {
  if (canSpeak()) speechSynthesis.cancel()
}

// Chromium lists no voices until it has been asked once, and the first reading should find a local one.
if (canSpeak()) speechSynthesis.getVoices()
