import { computed, type ComputedRef, type ShallowRef, shallowRef } from 'vue'
import { useLines } from '@/components/play/lines'
import type { Stock } from '@/content/vale/elements'
import type { PersonId } from '@/content/vale/people'
import type { Line } from '@/model/line'
import { line } from '@/services/lines'
import type { Beat } from '@/services/vale/game'
import { elementName, entriesOf } from '@/services/vale/goods/bag'
import type { Move } from '@/services/vale/moves'
import { whyNotTalking } from '@/services/vale/people/presence'
import type { Way } from '@/services/vale/people/sources'
import { type Talk, talkOf } from '@/services/vale/people/talk'
import { whyNot } from '@/services/vale/play'
import { useFeedbackStore } from '@/stores/feedback'
import { useVale } from '../session'

/** What the speech plate shows. With none, the speaker greets the hero. */
export interface Speech {
  lines: Line[]
  /** The same again, in pictures. */
  shown?: Omit<Way, 'line'>[]
  /** The spells that were learned and the things that were handed over. */
  gifts?: Beat[]
  isGlad?: boolean
  /** The answers that a counter offers to it, to be read aloud. */
  choices?: Line[]
}

export interface Replies {
  speech: ShallowRef<Speech | null>
  /** Puts the reply or the refusal on the plate, and says whether the move was made. */
  act: (move: Move) => Promise<boolean>
}

export interface Conversation extends Replies {
  talk: ComputedRef<Talk>
  /** Why they can't talk, if they can't. */
  away: ComputedRef<Line | null>
}

/** The world's note lies under a sheet, so a sheet keeps what its moves say. */
export function useReplies(): Replies {
  const session = useVale()
  const feedback = useFeedbackStore()
  const speech = shallowRef<Speech | null>(null)
  let isBusy = false

  async function act(move: Move): Promise<boolean> {
    // A double tap would buy two.
    if (isBusy) return false
    const refusal = whyNot(session.game.value, move)
    if (refusal) {
      feedback.play('refuse')
      speech.value = { lines: [refusal] }
      return false
    }
    isBusy = true
    const onRefusal = (why: Line): void => void (speech.value = { lines: [why] })
    const played = await session.move(move, { quiet: true, onRefusal }).finally(() => (isBusy = false))
    if (played) speech.value = { lines: played.lines, gifts: played.beats, isGlad: played.beats.length > 0 }
    return played !== null
  }

  return { speech, act }
}

export function useConversation(person: PersonId): Conversation {
  const session = useVale()
  return {
    ...useReplies(),
    talk: computed(() => talkOf(session.game.value, person)),
    away: computed(() => whyNotTalking(session.game.value, person)),
  }
}

const LIST = new Intl.ListFormat('en-GB')

/** Such as "2 Ore and 1 Sand". */
export function stockText(stock: Stock): string {
  const { text } = useLines()
  const amounts = entriesOf(stock).map(([id, count]) =>
    line('valePeople.talk.amount', { count, name: elementName(id, count) }),
  )
  return LIST.format(amounts.map(text))
}
