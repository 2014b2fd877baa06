import { type ShallowRef, shallowRef } from 'vue'
import { buy, type Offer } from '@/services/town/shopping'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'

export interface Buying<Ware> {
  /** The offer as it was when it was tapped. If it has changed since, its ticket is refused. */
  asked: ShallowRef<Ware | undefined>
  ask(offer: Ware): void
  agree(): Promise<void>
}

export function useBuying<Ware extends Offer>(onBought: (offer: Ware) => void): Buying<Ware> {
  const feedback = useFeedbackStore()
  const hero = useHeroStore()
  const asked: ShallowRef<Ware | undefined> = shallowRef()
  return {
    asked,
    ask(offer) {
      feedback.play('tap')
      asked.value = offer
    },
    async agree() {
      const offer = asked.value
      if (offer && (await hero.act(buy, offer.ticket)).ok) onBought(offer)
    },
  }
}
