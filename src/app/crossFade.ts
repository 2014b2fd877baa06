import { type Animation, createAnimation } from '@ionic/vue'

/** Pages are whole scenes, so the new one fades in over the old instead of sliding. */
export function crossFade(_: HTMLElement, { enteringEl }: { enteringEl: HTMLElement }): Animation {
  return createAnimation()
    .addElement(enteringEl)
    .beforeRemoveClass('ion-page-invisible')
    .beforeStyles({ 'z-index': '102' })
    .duration(matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 140)
    .fromTo('opacity', 0.01, 1)
}
