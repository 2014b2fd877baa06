import { useLines } from '@/components/play/lines'
import { refusalText } from '@/components/ui/refusalText'
import { eventIn } from '@/services/events'
import { line } from '@/services/lines'
import { moveInVale } from '@/services/vale/family/actions'
import type { Move } from '@/services/vale/moves'
import type { Played } from '@/services/vale/play'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'
import type { ValeSession } from '../session'
import { type Flourish, flourishOf } from './beats'
import type { Notes } from './notes'
import { gameIn, type Outing } from './outing'

/** Saves a move, and only then acts it out. */
export function useMoves(
  outing: Outing,
  notes: Notes,
  burst: (flourish: Flourish) => void,
): ValeSession['move'] {
  const family = useFamilyStore()
  const feedback = useFeedbackStore()
  const hero = useHeroStore()
  const { text } = useLines()

  function actOut({ beats, lines }: Played, isQuiet: boolean): void {
    const flourishes = beats.map(flourishOf)
    const chief = flourishes.find(({ isGreat }) => isGreat) ?? flourishes[0]
    flourishes.forEach(burst)
    if (chief?.isGreat) feedback.celebrate(chief.sound)
    else if (chief) feedback.play(chief.sound)
    if (!isQuiet && lines.length > 0)
      notes.show({ text: lines.map(text).join(' '), picture: chief?.picture ?? 'speech-balloon' })
  }

  return async (move: Move, { quiet = false, onRefusal } = {}) => {
    const frame = outing.now()
    if (!frame) return null
    const { area, at, beside } = gameIn(frame)
    const outcome = await hero.act(moveInVale, { move, where: { area, at, beside } }, { quiet: true })
    family.tick()
    outing.look()
    if (!outcome.ok) {
      const { refusal } = outcome
      feedback.play('refuse')
      const why = refusal.line ?? line('valeView.named', { name: refusalText(refusal) })
      if (onRefusal) onRefusal(why)
      // A caller can ask the rules why not, but knows nothing of a full disk.
      else if (!quiet || !refusal.line) notes.show({ text: text(why), picture: 'speech-balloon' })
      return null
    }
    const played = eventIn(outcome.events, 'strolled')?.played ?? null
    if (played) actOut(played, quiet)
    return played
  }
}
