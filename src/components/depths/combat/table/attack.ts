import { computed, onScopeDispose, type Ref, shallowRef, watch } from 'vue'
import type { Run } from '@/model/depths/run'
import { isStill } from '@/components/ui/motion'
import { standingFoes } from '@/services/depths/combat/foeEffects'
import { isDoubleOne, isSamePair } from '@/services/depths/combat/shifting'
import { type AttackOption, attackOptions, bestAttack } from '@/services/depths/combat/view'
import { useFeedbackStore } from '@/stores/feedback'
import type { DelveSession } from '../../session'
import { type Hand, handAfter, isMatched, routeTo, type Step, whyNotStep } from './hand'

const STEP_MS = 170

export interface Card extends AttackOption {
  isMatched: boolean
  /** A natural 1-1 reaches nothing, however cheap. */
  isBarred: boolean
  route: Step[]
}

/** The delver's attack in the making. */
export interface Attack {
  /** Null before the roll. */
  hand: Readonly<Ref<Hand | null>>
  isShifted: Readonly<Ref<boolean>>
  target: Readonly<Ref<number>>
  cards: Readonly<Ref<Card[]>>
  best: Readonly<Ref<{ manoeuvre: string; target: number } | null>>
  /** Why the last tap did nothing. */
  balk: Readonly<Ref<ReturnType<typeof whyNotStep> | 'tooFar' | 'notRolled'>>
  /** The dice are moving by themselves, or a move is being saved. */
  isBusy: Readonly<Ref<boolean>>
  aim(place: number): void
  shift(step: Step): void
  /** Shifts the rest of the way first. Resolves to whether it struck. */
  strike(manoeuvre: string): Promise<boolean>
}

export function useAttack(delve: DelveSession, run: Readonly<Ref<Run>>): Attack {
  const feedback = useFeedbackStore()
  const hand = shallowRef<Hand | null>(null)
  const chosen = shallowRef<number>()
  const balk = shallowRef<Attack['balk']['value']>(null)
  const isSliding = shallowRef(false)
  const isBusy = computed(() => isSliding.value || delve.isBusy.value)
  const roll = computed(() => run.value.combat?.dice ?? null)
  onScopeDispose(() => (hand.value = null))

  function takeUpDice(): void {
    hand.value = roll.value && { pair: roll.value, isSwapped: false }
    balk.value = null
  }
  watch(() => `${run.value.combat?.round} ${roll.value}`, takeUpDice, { immediate: true, flush: 'sync' })

  const best = computed(() => {
    const move = bestAttack(run.value)
    return move.type === 'attack' ? move : null
  })
  /** Assist aims for a player who hasn't. */
  const target = computed(() => {
    const standing = standingFoes(run.value)
    const wishes = [chosen.value, delve.assist.value ? best.value?.target : undefined]
    return wishes.find((place) => place !== undefined && standing.includes(place)) ?? standing[0] ?? 0
  })
  const cards = computed(() =>
    attackOptions(run.value, target.value).map((option) => ({
      ...option,
      isMatched: hand.value !== null && isMatched(run.value, hand.value, option),
      isBarred: roll.value !== null && isDoubleOne(roll.value),
      route: hand.value ? routeTo(run.value, hand.value, option) : [],
    })),
  )

  function refuse(why: Attack['balk']['value']): false {
    balk.value = why
    feedback.play('refuse')
    return false
  }

  function step(by: Step): void {
    hand.value = hand.value && handAfter(hand.value, by)
    balk.value = null
    feedback.play(cards.value.some((card) => card.isMatched) ? 'tick' : 'tap')
  }

  function shift(by: Step): void {
    if (isBusy.value || !hand.value) return
    const why = whyNotStep(run.value, hand.value, by)
    if (why) refuse(why)
    else step(by)
  }

  async function strike(manoeuvre: string): Promise<boolean> {
    const card = cards.value.find((each) => each.manoeuvre.id === manoeuvre)
    if (isBusy.value) return false
    if (!card?.isReachable) return refuse(hand.value ? 'tooFar' : 'notRolled')
    isSliding.value = true
    for (const by of isStill() ? [] : card.route) {
      step(by)
      await new Promise((resolve) => setTimeout(resolve, STEP_MS))
    }
    isSliding.value = false
    return Boolean(hand.value && (await delve.move({ type: 'attack', manoeuvre, target: target.value })))
  }

  return {
    hand,
    isShifted: computed(() => Boolean(hand.value && roll.value && !isSamePair(hand.value.pair, roll.value))),
    target,
    cards,
    best,
    balk,
    isBusy,
    aim: (place) => void (chosen.value = place),
    shift,
    strike,
  }
}
