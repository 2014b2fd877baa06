import { type Animation, createAnimation } from '@ionic/vue'
import { isStill } from '@/components/ui/motion'

/** Pages are whole scenes, so the new one fades in over the old instead of sliding. */
export function crossFade(_: HTMLElement, { enteringEl }: { enteringEl: HTMLElement }): Animation {
  return createAnimation()
    .addElement(enteringEl)
    .beforeRemoveClass('ion-page-invisible')
    .beforeStyles({ 'z-index': '102' })
    .duration(isStill() ? 0 : 140)
    .fromTo('opacity', 0.01, 1)
}
