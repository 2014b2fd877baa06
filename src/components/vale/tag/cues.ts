import { type ShallowRef, watch } from 'vue'
import type { Point } from '@/services/vale/game'
import type { Board } from '@/services/vale/tag/board'
import { useFeedbackStore } from '@/stores/feedback'
import type { Outing } from '../view/outing'

/** The sounds and sparkles of tag, which tell a child who can't read how it stands. */
export function useCues(board: ShallowRef<Board>, outing: Outing, burstAt: (at: Point) => void): void {
  const feedback = useFeedbackStore()

  function tagged(it: string, by: string): void {
    const scene = outing.now()?.scene
    if (!scene) return
    const at = [scene.hero, ...scene.figures].find(({ id }) => id === it)
    if (at) burstAt(at)
    feedback.play(it === scene.hero.id ? 'ambush' : by === scene.hero.id ? 'claim' : 'tick')
  }

  watch(board, ({ game, invitedBy, scores }, before) => {
    if (scores && !before.scores) feedback.celebrate('win')
    else if (invitedBy && !before.invitedBy) feedback.play('coins')
    else if (game && game.countdown !== before.game?.countdown) feedback.play(game.countdown ? 'tick' : 'run')
    else if (game && before.game && game.it !== before.game.it) tagged(game.it, before.game.it)
  })
}
