import { computed, nextTick, onMounted, type Ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Run } from '@/model/depths/run'
import { useFeedbackStore } from '@/stores/feedback'
import type { DelveSession } from '../session'
import { useLines } from '@/components/play/lines'
import { type Coach, useCoach } from './coach/coach'
import type { Banner } from './show/frames'
import type { Theatre } from './show/theatre'
import { type Attack, useAttack } from './table/attack'
import { eventOf, type Prompt, promptOf } from './table/prompts'
import { panelLine } from './words'

export interface Controls {
  attack: Attack
  coach: Coach
  prompt: Readonly<Ref<Prompt>>
  banner: Readonly<Ref<Banner | undefined>>
  /** The manoeuvre that Assist marks. The cards are for the target, so against another foe none is. */
  bestCard: Readonly<Ref<string | undefined>>
  /** The last move in words, for a screen reader where the log isn't shown. */
  news: Readonly<Ref<string>>
  strike(manoeuvre: string): Promise<void>
  /** Does what the prompt says. */
  act(): void
  focusMain(): void
}

/** Joins the attack, the coach and the acting. The template names the element that holds the buttons `controls`. */
export function useControls(delve: DelveSession, run: Readonly<Ref<Run>>, theatre: Theatre): Controls {
  const feedback = useFeedbackStore()
  const { text } = useLines()
  const { frame, ending } = theatre
  const attack = useAttack(delve, run)
  const coach = useCoach(delve, run, attack, theatre)
  // One button that did it all would keep a beginner from ever shifting.
  const assists = computed(() => delve.assist.value && !coach.isOn.value)

  const prompt = computed((): Prompt =>
    frame.value || ending.value
      ? { does: 'skip', line: panelLine('prompt.skip') }
      : promptOf(attack, assists.value),
  )
  const event = computed(() => eventOf(run.value, attack.cards.value))
  watch(event, (now) => now && feedback.play(now === 'doubleOne' ? 'refuse' : 'spell'))

  const news = shallowRef('')
  delve.onPlayed(({ lines }) => (news.value = lines.map(text).join(' ')))

  const holder = useTemplateRef<HTMLElement>('controls')
  const focusMain = (): void =>
    holder.value?.querySelector<HTMLElement>('[data-does]')?.focus({ preventScroll: true })
  onMounted(() => nextTick(focusMain))
  watch(ending, (now) => now ?? nextTick(focusMain))

  async function strike(manoeuvre: string): Promise<void> {
    if (frame.value) return theatre.skip()
    const isByHand = attack.isShifted.value
    if (!(await attack.strike(manoeuvre))) return
    if (isByHand) coach.pass()
    focusMain()
  }

  function act(): void {
    const now = prompt.value
    if (now.does === 'skip') theatre.skip()
    else if (attack.isBusy.value) return
    else if (now.does === 'roll' || now.does === 'miss') void delve.move({ type: now.does })
    else if ('manoeuvre' in now) {
      if (now.target !== attack.target.value) attack.aim(now.target)
      void strike(now.manoeuvre)
    }
  }

  return {
    attack,
    coach,
    prompt,
    banner: computed(() => (frame.value ? frame.value.banner : ending.value ? undefined : event.value)),
    bestCard: computed(() => {
      const best = assists.value && !frame.value ? attack.best.value : null
      return best?.target === attack.target.value ? best.manoeuvre : undefined
    }),
    news,
    strike,
    act,
    focusMain,
  }
}
