import { onScopeDispose, provide, type Ref, computed, shallowRef, watch } from 'vue'
import { isStill } from '@/components/ui/motion'
import type { Played } from '@/services/depths/play'
import type { Game } from '@/services/depths/turn'
import { useFeedbackStore } from '@/stores/feedback'
import { DELVE, type DelveSession } from '../../session'
import type { Frame } from './frames'
import type { Report } from './reports'
import { type Ending, type Show, showsOf } from './shows'

export interface Theatre {
  /** The game as far as it has been acted out. It keeps its fight after the saved one is over. */
  game: Readonly<Ref<Game | null>>
  frame: Readonly<Ref<Frame | undefined>>
  /** What the last move did. It stays until the next, so nothing depends on having seen the motion. */
  reports: Readonly<Ref<Report[]>>
  ending: Readonly<Ref<Ending | null>>
  skip(): void
  /** Leaves the ending. */
  goOn(): void
}

/**
 * A move is saved at once, and then acted out. The components below are given a session that
 * keeps step with the acting, so that the bar and the log don't give away how it ends.
 */
export function useTheatre(delve: DelveSession, onDone: () => void): Theatre {
  const feedback = useFeedbackStore()
  const game = shallowRef(delve.game.value)
  const transcript = shallowRef(delve.transcript.value)
  const frame = shallowRef<Frame>()
  const reports = shallowRef<Report[]>([])
  const ending = shallowRef<Ending | null>(null)
  let shows: Show[] = []
  let lineCount = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  function present({ run, told }: Pick<Frame, 'run' | 'told'>): void {
    const all = delve.transcript.value
    game.value = game.value && { ...game.value, run }
    transcript.value = all.slice(0, all.length - lineCount + told)
  }

  function catchUp(): void {
    if (frame.value || ending.value || delve.isBusy.value) return
    if (!delve.game.value?.run.combat) return onDone()
    game.value = delve.game.value
    transcript.value = delve.transcript.value
  }

  function finish(): void {
    clearTimeout(timer)
    const show = shows.shift()
    frame.value = undefined
    reports.value = show?.reports ?? []
    ending.value = show?.ending ?? null
    if (show?.ending) present(show)
    else catchUp()
  }

  function playFrom(at: number): void {
    const next = shows[0]?.frames[at]
    if (!next) return finish()
    frame.value = next
    present(next)
    if (next.sound) feedback.play(next.sound)
    timer = setTimeout(() => playFrom(at + 1), next.ms)
  }

  function start(): void {
    clearTimeout(timer)
    ending.value = null
    if (!isStill()) return playFrom(0)
    const sound = (shows[0]?.frames.find(({ pops }) => pops) ?? shows[0]?.frames[0])?.sound
    if (sound) feedback.play(sound)
    finish()
  }

  function actOut(played: Played, from: Show[]): void {
    shows = from
    lineCount = played.lines.length
    start()
  }

  delve.onPlayed((played, before) => actOut(played, showsOf(played, before)))
  // The run changes a moment before its move is announced, and a move from another device never is.
  watch([delve.game, delve.isBusy], (_, __, onCleanup) => {
    const wait = setTimeout(catchUp)
    onCleanup(() => clearTimeout(wait))
  })
  onScopeDispose(() => clearTimeout(timer))

  const last = delve.lastPlayed()
  if (last && !last.before.run.combat && last.played.game.run.logged === game.value?.run.logged) {
    actOut(last.played, showsOf(last.played, last.before))
  }

  provide(DELVE, { ...delve, game: computed(() => game.value), transcript })
  return { game, frame, reports, ending, skip: () => frame.value && finish(), goOn: start }
}
