/** For tests: `vi.mock('@/platform/speech', () => import('@/platform/speech.twin'))`. */
export const voice: { available: boolean; saying?: { text: string; lang: string } } = { available: true }

export function canSpeak(): boolean {
  return voice.available
}

export function speak(text: string, lang: string): void {
  if (voice.available) voice.saying = { text, lang }
}

export function stopSpeaking(): void {
  voice.saying = undefined
}
